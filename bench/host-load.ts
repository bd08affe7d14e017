import { join } from "node:path";
import { npmName } from "../e2e/support/install.ts";
import { runPi } from "../e2e/support/pi.ts";
import { REPO } from "../e2e/support/sandbox.ts";
import { PACKAGES } from "../scripts/pack.ts";
import { withBareAndInstalled } from "./support/installed.ts";
import { type Benchmark, interleave, median } from "./support/measure.ts";

export const question = "How much does each package add to the start of Pi?";

export default (() =>
	withBareAndInstalled(async ({ bare, ours }) => {
		const empty = bare.write(join(bare.dir, "empty.js"), "export default () => {};");
		/** Pi's own start-up timings for the import and the factory, with `path` as its only extension. */
		const load = (path: string) => async () => {
			const { stderr } = await runPi(bare, { extensions: [path], args: ["--mode", "rpc"], env: { PI_TIMING: "1" } });
			const lines = stderr.split("\n").filter((line) => line.includes(path));
			if (lines.length !== 2) throw new Error(`Pi did not time ${path}:\n${stderr}`);
			return lines.reduce((sum, line) => sum + Number(/(\d+)ms$/.exec(line)?.[1]), 0);
		};
		const packed = PACKAGES.map((name) => [name, load(join(ours.agentDir, "npm/node_modules", npmName(name)))]);
		const cloned = PACKAGES.map((name) => [`${name}, from a clone`, load(join(REPO, "packages", name))]);
		const times = await interleave<string, number>(
			22,
			Object.fromEntries([["empty", load(empty)], ...packed, ...cloned]),
		);
		const warm = (name: string) => median(times[name].slice(1));
		return [...packed, ...cloned].map(([name]) => ({
			measure: name,
			beside: "An empty extension",
			baseline: warm("empty"),
			ours: warm(name),
			unit: "ms",
			target: { ratioAtMost: 2 },
		}));
	})) satisfies Benchmark;
