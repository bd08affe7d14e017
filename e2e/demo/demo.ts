import { spawn } from "node:child_process";
import { once } from "node:events";
import { piLaunch } from "../support/pi.ts";
import { ALL_THREE, PROMPT, playDemo, prepareDemo } from "./scenario.ts";

const interactive = process.stdin.isTTY && process.stdout.isTTY;
const sandbox = await prepareDemo(interactive ? { pauseMs: 700, theme: "system" } : {});
try {
	if (interactive) {
		const { TERM, COLORTERM, TERM_PROGRAM, TMUX } = process.env;
		const launch = piLaunch(sandbox, {
			extensions: ALL_THREE,
			args: [PROMPT],
			env: { TERM, COLORTERM, TERM_PROGRAM, TMUX },
		});
		const [code] = await once(spawn(process.execPath, launch.args, { ...launch.options, stdio: "inherit" }), "exit");
		process.exitCode = code ?? 1;
	} else {
		const pi = await playDemo(sandbox, { columns: 110 });
		console.log(pi.history());
		process.exitCode = await pi.quit();
	}
} finally {
	await sandbox.close();
}
