import { renameSync } from "node:fs";
import { join } from "node:path";
import type { Sandbox } from "./sandbox.ts";

/** Moves the clock of every Pi that the sandbox starts from now on. Gives the function that moves it again. */
export function moveClock(sandbox: Sandbox, start: string | number) {
	const file = join(sandbox.dir, "clock-shift");
	sandbox.env.CLOCK_SHIFT_FILE = file;
	sandbox.env.NODE_OPTIONS = `--import=${new URL("clock-preload.mjs", import.meta.url)}`;
	const setClock = (instant: string | number) =>
		renameSync(sandbox.write(`${file}.next`, String(new Date(instant).getTime() - Date.now())), file);
	setClock(start);
	return setClock;
}
