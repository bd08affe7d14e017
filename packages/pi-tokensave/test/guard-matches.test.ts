import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { formatBlock } from "../src/answers/block.ts";
import { MAX_ANSWER } from "../src/answers/budget.ts";
import { candidateOf } from "../src/guard/candidate.ts";
import { findMatches } from "../src/guard/matches.ts";
import { readSymbolSearch } from "../src/guard/search.ts";
import { scratchProject } from "./scratch-project.ts";

const USE = "run_job()\n";
const RUNS = undefined;

/** The places that the guard finds for a search of the whole project. A file with `-> target` is a link. */
async function placesFor(call: string | object, files: Record<string, string | Buffer>) {
	const isLink = ([, content]: [string, unknown]) => String(content).startsWith("-> ");
	const plain = Object.entries(files).filter((file) => !isLink(file));
	const { root, list, git } = scratchProject({ "a.py": USE, ".gitignore": "gen*\n", ...Object.fromEntries(plain) });
	for (const [path, target] of Object.entries(files).filter(isLink)) symlinkSync(target.slice(3), join(root, path));
	git("init", "-q");
	const search = readSymbolSearch(
		typeof call === "string" ? candidateOf("bash", { command: call }) : candidateOf("grep", call),
	);
	const found = await findMatches({ root, files: await list() }, search, { directories: [""], start: "" });
	return found && [...found.paths, ...found.lines.map(({ file, line }) => `${file}:${line}`)].sort().join(" ");
}

test.each([
	["rg run_job", { "b.py": "rerun_jobs\nRUN_JOB\n", "notes.md": USE }, "a.py:1 b.py:1 notes.md:1"],
	["rg -w run_job", { "b.py": "rerun_job\nrun_jobs\n" }, "a.py:1"],
	["rg 'run_job\\b'", { "b.py": "rerun_job\nrun_jobs\n" }, "a.py:1 b.py:1"],
	["rg -i run_job", { "b.py": "RUN_JOB\n" }, "a.py:1 b.py:1"],
	["rg 'def\\s+run_job\\s*\\('", { "b.py": "def \trun_job (a):\n" }, "b.py:1"],
	["rg '^def run_job'", { "b.py": "\ufeffdef run_job():\r\n  def run_job():\r\n" }, "b.py:1"],
	["rg 'run_job()'", { "b.py": "run_job\n" }, "a.py:1 b.py:1"],
	["rg run_job -t py", { "b.ts": USE }, "a.py:1"],
	["rg run_job -g '!tests'", { "tests/b.py": USE, "src/tests/b.py": USE }, "a.py:1"],
	["rg run_job -g '!tests/**'", { "tests/b.py": USE, "src/tests/b.py": USE }, "a.py:1 src/tests/b.py:1"],
	["rg run_job -g '!test_*' -g '*.py'", { "test_b.py": USE }, "a.py:1 test_b.py:1"],
	["rg run_job", { "gen/b.py": USE, ".ci/b.py": USE, "node_modules/b.js": USE }, "a.py:1 node_modules/b.js:1"],
	["rg run_job -g '*.py'", { "gen_b.py": USE }, RUNS],
	["rg run_job -t py", { ".b.py": USE }, RUNS],
	["rg run_job", { "b.py": Buffer.from(`\ufeff${USE}`, "utf16le") }, RUNS],
	["rg run_job", { "b.py": USE.repeat(1000) }, RUNS],
	[{ pattern: "run_job" }, { ".ci/b.py": USE }, RUNS],
	[{ pattern: "run_job" }, { "gen/b.py": USE }, "a.py:1"],
	["grep -r run_job .", { "gen/b.py": USE }, RUNS],
	["grep -r run_job .", { "gen/b.py": "other()\n", ".env": USE }, "a.py:1"],
	["grep -r run_job .", { "src/b.py": "", linked: "-> src" }, "a.py:1"],
	["grep -R run_job .", { "src/b.py": "", linked: "-> src" }, RUNS],
	["grep -R run_job .", { "b.md": "", "c.md": "-> b.md" }, "a.py:1"],
	["find . -name '*run_job*'", { "gen/run_job.txt": "", "run_jobs/b.py": "" }, "gen/run_job.txt run_jobs"],
])("%j among %#", async (call, files, expected) => {
	expect(await placesFor(call, files)).toBe(expected);
});

test("an answer that would be cut replaces no search", () => {
	const definitions = [
		{ name: "f", kind: "function", file: "a.py", firstLine: 1, endLine: 1, signature: "def f()", owners: [] },
	];
	const answer = (text: string) =>
		formatBlock(
			{ root: "/p", cwd: "/p" },
			{ definitions, uses: [{ file: "a.py", line: 2, text, word: "f" }], paths: [], unread: 0 },
			"tool",
		);
	expect(answer("f".repeat(1000))).toContain("f".repeat(1000));
	expect(answer("f".repeat(MAX_ANSWER - 50))).toBeUndefined();
});
