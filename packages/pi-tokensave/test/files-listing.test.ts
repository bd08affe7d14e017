import { spawnSync } from "node:child_process";
import { renameSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import * as fc from "fast-check";
import { afterEach, describe, expect, test, vi } from "vitest";
import { listProject } from "../src/files/project-files.ts";
import { scratchProject } from "./scratch-project.ts";

const NO_RG = spawnSync("rg", ["--version"]).status !== 0;
const empty = (paths: string) => Object.fromEntries(paths.split(" ").map((path) => [path, ""]));
const printable = (files) => files.list.filter(({ hidden }) => !hidden).map(({ path }) => path);

function ripgrepFiles(cwd: string, env) {
	const { stdout } = spawnSync("rg", ["--files", "--null"], { cwd, env, encoding: "utf8" });
	return stdout.split("\0").filter(Boolean).sort();
}

afterEach(() => vi.useRealTimers());

describe.skipIf(NO_RG)("lists what rg would search", () => {
	test.each([
		["folders named like build output", empty("bin/cli.js src/build/a.ts adapter/out/B.java vendor/c.go")],
		["hidden paths", empty(".envrc .github/run.py src/.secret/a.py src/a.py")],
		["a hidden file that a rule lets in", { ".gitignore": "!.env.example\n", ...empty(".env .env.example") }],
		["each kind of ignore file", { ".gitignore": "a", ".ignore": "b", ".rgignore": "c", ...empty("a b c d") }],
		["their precedence", { ".gitignore": "a\n!b", ".ignore": "!a\nb\nc", ".rgignore": "!c", ...empty("a b c") }],
		["a weaker kind deeper down", { ".ignore": "*.py", "s/.gitignore": "!a.py", ...empty("s/a.py s/b") }],
		[
			"a folder that a deeper file lets in again",
			{ ".gitignore": "out/\n*.tmp", "[s]/.gitignore": "!out/", ...empty("out/a [s]/out/b [s]/out/c.tmp [s]/out/d/e") },
		],
		["anchors, case and CRLF", { ".gitignore": "/a\r\nB\r\nd/\r\n", ...empty("a s/a b B d s/d/e") }],
		["patterns that are not valid", { ".gitignore": "[z-a]\n[\n(\n\\\nx", ...empty("a x ( ...a") }],
		["odd names", { ".gitignore": "\\#a\n\\!b\né*", ...empty("#a !b é.py -c :d e\nf __proto__ constructor") }],
		["the repository's excludes", { ".git/info/exclude": "a\nb", ".gitignore": "!b", ...empty("a b") }],
		["the user's excludes", { "../home/.config/git/ignore": "a", ...empty("a s/a b") }],
		[
			"core.excludesFile",
			{ "../home/.gitconfig": "[core]\n\texcludesFile = ~/mine\n", "../home/mine": "b", ...empty("a b") },
		],
		["an .ignore above the project", { "../.ignore": "a", "../.gitignore": "b", ...empty("a b") }],
		[
			"a nested repository",
			{ ".gitignore": "a", ".ignore": "b", "in/.git/info/exclude": "c", ...empty("a c in/a in/b in/c") },
		],
	])("%s", async (_, files) => {
		const project = scratchProject();
		project.git("init", "-q");
		project.write(files);
		expect(printable(await project.list())).toEqual(ripgrepFiles(project.root, project.env));
	});

	test("links, a linked work tree, and a project below the top of its repository", async () => {
		const project = scratchProject({ ".gitignore": "/s/a\n*.tmp", ...empty("s/a s/b s/c.tmp s/x ../outside/d") });
		symlinkSync("../../outside", join(project.root, "s/folder"));
		symlinkSync("b", join(project.root, "s/file"));
		project.git("init", "-q");
		project.git("add", ".");
		project.git("commit", "-qm", "First");
		project.git("worktree", "add", "-q", "../linked");
		project.write({ ".git/info/exclude": "x" });
		for (const root of [join(project.root, "s"), join(project.root, "../linked")]) {
			const listed = printable(await listProject(root, undefined, project.env));
			expect(listed).toEqual(ripgrepFiles(root, project.env));
			expect(listed).toHaveLength(1);
		}
	});

	test("under any rules, as they change", async () => {
		const project = scratchProject(empty("x.py y.c a/x.py a/.h a/b/x.py a/b/y.c a/b/a/y.c b/y.c b/a/x.py .d/x.py"));
		project.git("init", "-q");
		const patterns = "a a/ /a b/ a/b a/* **/a a/**/y.c *.py x.* /y.c * */ .h .d".split(" ");
		const rule = fc.tuple(fc.constantFrom("", "", "!"), fc.constantFrom(...patterns)).map((parts) => parts.join(""));
		const text = fc.array(rule, { maxLength: 3 }).map((rules) => rules.join("\n"));
		const places = [".gitignore", ".ignore", "a/.gitignore", "a/.rgignore", "a/b/.gitignore"];
		// With the clock ahead, every directory counts as settled, so its entries are remembered.
		vi.setSystemTime(Date.now() + 60_000);
		const property = fc.asyncProperty(fc.record(Object.fromEntries(places.map((at) => [at, text]))), async (rules) => {
			project.write(rules);
			const expected = ripgrepFiles(project.root, project.env).filter((path) => !path.startsWith(".git/"));
			expect(printable(await project.list())).toEqual(expected);
		});
		await fc.assert(property, { seed: 1, numRuns: 150 });
	});
});

test("outside git, the project's own .gitignore holds and one above it does not", async () => {
	const project = scratchProject({ ".gitignore": "\uFEFFa", "../.gitignore": "*", ...empty("a b") });
	expect(printable(await project.list())).toEqual(["b"]);
});

test("a later listing sees files come, go, move and grow", async () => {
	const project = scratchProject(empty("a/b/c a/d e/f"));
	vi.setSystemTime(Date.now() + 60_000);
	await project.list();
	await new Promise((done) => setTimeout(done, 20));
	project.write({ "a/b/new": "", "a/d": "longer" });
	rmSync(join(project.root, "a/b/c"));
	renameSync(join(project.root, "e"), join(project.root, "g"));
	const files = await project.list();
	expect(printable(files)).toEqual(["a/b/new", "a/d", "g/f"]);
	expect(files.get("a/d")?.size).toBe(6);
});

describe("text search", () => {
	test("gives hidden and tracked but ignored source by place only, and counts what it skips", async () => {
		const text = "needle\n";
		const project = scratchProject({
			".gitignore": "out/\n.env\n",
			".rgignore": "private.py\n",
			...Object.fromEntries(
				"a.py .envrc .env private.py app/out/Port.java out/built.js rows.jsonl x.min.js node_modules/p/i.js .venv/pyvenv.cfg"
					.split(" ")
					.map((path) => [path, text]),
			),
			blob: `${text}\0`,
			"big.py": text.repeat(200_000),
		});
		project.git("init", "-q");
		expect((await project.list()).get("app/out/Port.java")).toBeUndefined();
		project.git("add", "-f", "app/out/Port.java", "private.py");
		const files = await project.list();
		const found = await files.findText({ words: ["needle"] });
		expect(found.matches).toEqual([{ file: "a.py", line: 1, text: "needle" }]);
		expect(found.hidden).toEqual([
			{ file: ".envrc", line: 1 },
			{ file: "app/out/Port.java", line: 1 },
		]);
		expect(found.skipped.map(({ path, reason }) => `${path} ${reason}`).sort()).toEqual([
			"big.py huge",
			"blob binary",
			"node_modules dependencies",
			"rows.jsonl data",
			"x.min.js data",
		]);
		const refused = [".envrc", ".env", "private.py", "app/out/Port.java", "blob", "big.py", "../project/a.py"];
		expect(refused.filter((path) => files.lines(path))).toEqual([]);
		expect(files.lines("a.py")).toEqual(["needle", ""]);
	});

	test.each([
		[{ words: ["get"] }, "1 get(a)|2 \tforget|4 éget get_x|5 x.get.get"],
		[{ words: ["get"], wholeWord: true }, "1 get(a)|5 x.get.get"],
		[{ words: ["x", "get(", "a"], wholeWord: true }, "1 get(a)|5 x.get.get"],
		[{ words: ["t(a)"] }, "1 get(a)"],
		[{ words: ["Get", "g.t", ""] }, ""],
		[{ words: ["get"], path: "sr" }, ""],
		[{ words: ["get"], include: () => false }, ""],
	])("%j in a file with a BOM and CRLF", async (query, expected) => {
		const files = await scratchProject({ "src/a": "\uFEFFget(a)\r\n\tforget\r\n\r\néget get_x\r\nx.get.get" }).list();
		const { matches } = await files.findText(query);
		expect(matches.map(({ line, text }) => `${line} ${text}`).join("|")).toBe(expected);
	});

	test("keeps the match in a very long line, and counts lines past its limit", async () => {
		const files = await scratchProject({ long: `${"x".repeat(9000)} end`, many: "a\n".repeat(50_010) }).list();
		expect((await files.findText({ words: ["end"] })).matches[0].text).toMatch(/^x{1,2000} end$/);
		expect((await files.findText({ words: ["a"] })).unlisted).toBe(10);
	});

	test("stops when it is aborted", async () => {
		const controller = new AbortController();
		const files = await scratchProject({ a: "a" }).list(controller.signal);
		controller.abort(new Error("Stopped"));
		await expect(files.findText({ words: ["a"] })).rejects.toThrow("Stopped");
	});
});

// Other systems refuse such a name.
test.runIf(process.platform === "linux")("a file whose name is not UTF-8 is counted as skipped", async () => {
	const { root, list } = scratchProject({ "a.py": "" });
	writeFileSync(Buffer.concat([Buffer.from(`${root}/`), Buffer.from("café.py", "latin1")]), "ping()");
	expect((await list()).skipped).toEqual([{ path: "caf\ufffd.py", reason: "misnamed" }]);
});
