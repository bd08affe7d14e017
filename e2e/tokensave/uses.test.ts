import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { testSandbox } from "../support/test-sandbox.ts";
import { indexProject, NO_TOKENSAVE } from "../support/tokensave.ts";
import { startAsking } from "./wells.ts";

const FILES = {
	"src/jobs.ts": "export function runJob(id: number) {\n\treturn id;\n}\n",
	"src/build/plan.ts": 'import { runJob as go } from "../jobs";\n\nexport function plan() {\n\treturn go(1);\n}\n',
	"bin/cli.js": 'const jobs = require("../src/jobs");\njobs.runJob(2);\n',
	"pump.lua": "function prime_pump(level)\n  return level\nend\nfunction start()\n  prime_pump(1)\nend\n",
	"app/depth.py": "def measure():\n    return 1\n\ndef check():\n    return measure()\n",
	"tests/test_depth.py": "from app.depth import check\n\ndef test_check():\n    check()\n",
	".rgignore": "private.js\n",
	"private.js": "runJob('hunter2');\n",
	".tools/release.js": "runJob('hunter2');\n",
	"events.jsonl": '{"event":"runJob"}\n',
};

test.skipIf(NO_TOKENSAVE)("one call lists the uses in all source, as it is now, and shows no hidden text", async () => {
	const sandbox = await testSandbox({ files: FILES });
	sandbox.commit();
	indexProject(sandbox);
	const { ask } = await startAsking(sandbox);

	const answer = await ask("impact", { name: "runJob" });
	expect(answer.split("\n").slice(0, 7)).toEqual([
		"Uses of runJob:",
		"src/jobs.ts",
		"1 export function runJob(id: number) {",
		"bin/cli.js",
		"2 jobs.runJob(2);",
		"src/build/plan.ts import 1",
		"4 plan: return go(1);",
	]);
	expect(answer).toContain(".tools/release.js:1");
	expect(answer).toContain("Not searched: events.jsonl.");
	expect(answer).not.toContain("hunter2");

	// Lua has no row in the table of languages, so its definitions come from TokenSave.
	expect(await ask("impact", { name: "prime_pump" })).toMatch(/^Possible uses of prime_pump:\npump\.lua\n5 start: /m);
	expect(await ask("impact", { name: "measure" })).toContain(
		"Tests of the files that use measure: tests/test_depth.py",
	);

	writeFileSync(join(sandbox.project, "bin/cli.js"), `// Moved down.\n${FILES["bin/cli.js"]}`);
	expect(await ask("impact", { name: "runJob" })).toContain("bin/cli.js\n3 jobs.runJob(2);");
});
