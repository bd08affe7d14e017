import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { runPi } from "../support/pi.ts";
import { REPO } from "../support/sandbox.ts";
import { screenshot } from "../support/screenshot.ts";
import { KEYS, type Tui, type TuiOptions } from "../support/tui.ts";
import { ALL_THREE, ASKING, FIXING, playDemo, prepareDemo } from "./scenario.ts";

const IMAGES = join(REPO, "docs/images");
const COLUMNS = 92;
mkdirSync(IMAGES, { recursive: true });
const save = (name: string, pi: Tui) => writeFileSync(join(IMAGES, `${name}.svg`), screenshot(pi.terminal));

async function withDemo(steps: typeof FIXING, extensions: TuiOptions["extensions"], work: (pi: Tui) => unknown) {
	const sandbox = await prepareDemo({ steps });
	try {
		// The first start of pi-tokensave says where it put its rules, which is not part of the picture.
		if (extensions?.length) await runPi(sandbox, { extensions, args: ["--mode", "rpc"] });
		await work(await playDemo(sandbox, { columns: COLUMNS, rows: 160, extensions }));
	} finally {
		await sandbox.close();
	}
}

await withDemo(FIXING, [], (pi) => save("bare", pi));
await withDemo([...ASKING, ...FIXING], ALL_THREE, async (pi) => {
	save("explained", pi);
	pi.resize(COLUMNS, 28);
	pi.submit("/tool-explain");
	await pi.waitFor(/Mode\s+All/);
	save("picker", pi);
});
await withDemo([ASKING[1], FIXING[2]], ALL_THREE, async (pi) => {
	pi.press(KEYS.ctrlO);
	await pi.waitFor((screen) => screen.includes("Uses of yieldPerDay") && screen.includes("Tool output: expanded"));
	save("answer", pi);
});
