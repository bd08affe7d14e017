import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { EXPLAIN, REPO } from "../support/sandbox.ts";
import { screenshot } from "../support/screenshot.ts";
import type { Tui } from "../support/tui.ts";
import { FIXING, playDemo, prepareDemo } from "./scenario.ts";

const IMAGES = join(REPO, "docs/images");
mkdirSync(IMAGES, { recursive: true });
const save = (name: string, pi: Tui) => writeFileSync(join(IMAGES, `${name}.svg`), screenshot(pi.terminal));

for (const name of ["bare", "explained"]) {
	const sandbox = await prepareDemo({ steps: FIXING });
	try {
		const pi = await playDemo(sandbox, { columns: 92, rows: 120, extensions: name === "bare" ? [] : [EXPLAIN] });
		save(name, pi);
		if (name === "explained") {
			pi.resize(92, 28);
			pi.submit("/tool-explain");
			await pi.waitFor(/Mode\s+All/);
			save("picker", pi);
		}
	} finally {
		await sandbox.close();
	}
}
