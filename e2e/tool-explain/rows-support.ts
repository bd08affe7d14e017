import { rmSync } from "node:fs";
import { join } from "node:path";
import { EXPLAIN, type Sandbox, type SandboxOptions } from "../support/sandbox.ts";
import { testSandbox } from "../support/test-sandbox.ts";
import { startTui, type TuiOptions } from "../support/tui.ts";

export const MODES = ["fullscreen", "regular"] as const;
export const OTHER_TOOLS = join(import.meta.dirname, "fixtures/other-tools.ts");

/** Pi with the extension, in a sandbox of its own. */
export async function explained(sandboxOptions: SandboxOptions = {}, options: TuiOptions = {}) {
	const sandbox = await testSandbox(sandboxOptions);
	const tui = await startTui(sandbox, { extensions: [EXPLAIN], rows: 70, ...options });
	return { sandbox, tui, model: sandbox.model };
}

/** A command that runs until `release` is called, or the sandbox is gone. */
export function heldCommand(sandbox: Sandbox) {
	const file = sandbox.write("held", "");
	return { command: "while [ -e held ]; do sleep 0.05; done", release: () => rmSync(file) };
}

/** The collapsed rows on a screen, each with the lines under it, and with no time taken, which only slow calls show, and a running time as `Ns`. */
export function rowsOn(screen: string): string[] {
	return screen
		.replace(/^ /gm, "")
		.replace(/\s+· Took [\d.]+s/g, "")
		.replace(/Elapsed [\d.]+s/g, "Elapsed Ns")
		.split(/\n{2,}/)
		.filter((block) => /^[✓✗⊘⚠] \S+ tool |^\S (Running|Calling) /.test(block));
}
