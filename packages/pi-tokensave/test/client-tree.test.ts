import { execFileSync } from "node:child_process";
import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, relative } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import * as fc from "fast-check";
import { beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { createGit, type Git } from "../src/client/git.ts";
import { loadListing, saveListing } from "../src/client/listing.ts";
import { createTreeReader } from "../src/client/tree.ts";

/** Longer than a tick of the kernel's clock. With the date an hour ahead, a directory is trusted as soon as that. */
const TICK_MS = 12;
const CACHE = ".tokensave/pi-tokensave.listing";

beforeEach(() => {
	vi.setSystemTime(Date.now() + 3_600_000);
	return () => vi.useRealTimers();
});

function repository(files: Record<string, string | Buffer> = {}) {
	const home = fs.mkdtempSync(join(tmpdir(), "tree-"));
	onTestFinished(() => fs.rmSync(home, { recursive: true }));
	const root = join(home, "project");
	const env = { PATH: process.env.PATH, HOME: home };
	const git = (...args: string[]) => execFileSync("git", args, { cwd: root, env, encoding: "utf8", stdio: "pipe" });
	function write(file: string, text: string | Buffer) {
		fs.mkdirSync(dirname(join(root, file)), { recursive: true });
		fs.writeFileSync(join(root, file), text);
	}
	for (const [file, text] of Object.entries({ ".tokensave/config.json": "{}", "main.py": "", ...files }))
		write(file, text);
	git("init", "-q");
	const real = createGit(env);
	const asked: string[] = [];
	const ignored: Git["ignored"] = (at, paths, excludes) => {
		asked.push(...paths.map((path) => relative(root, path)));
		return real.ignored(at, paths, excludes);
	};
	function newReader() {
		const read = createTreeReader({ ...real, ignored }, root);
		return async () => (await sleep(TICK_MS).then(read)).tree;
	}
	const read = newReader();
	const topFiles = async () => (await read())?.listing.get(root)?.files.map((path) => relative(root, path));
	return { root, git, write, asked, newReader, read, topFiles };
}

test("after any changes, the listing is git's, and the state has moved if and only if a listed file has", async () => {
	const directory = fc.constantFrom("a", "a/b", "a/b/gen", "gen", ":x y", "-ü*");
	const place = fc.oneof(fc.constant("."), directory);
	const file = fc.tuple(place, fc.constantFrom("one.py", "two.tmp", "new\nline.py")).map((parts) => join(...parts));
	const ruleFile = fc.oneof(
		place.map((path) => join(path, ".gitignore")),
		fc.constantFrom(".git/info/exclude", "../.config/git/ignore"),
	);
	const rules = fc.constantFrom("", "gen/", "*.tmp", "!*.tmp", "/b", "!gen/", "*\n!/main.py");
	const change = fc.oneof(
		{ weight: 3, arbitrary: fc.tuple(fc.constant("write"), file) },
		{ weight: 3, arbitrary: fc.tuple(fc.constant("rules"), ruleFile, rules) },
		fc.tuple(fc.constantFrom("mkdir", "remove"), directory),
		fc.tuple(fc.constant("remove"), fc.oneof(file, ruleFile)),
		fc.tuple(fc.constant("move"), fc.constantFrom("a/b", "gen"), fc.constantFrom("a", ":x y")),
	);
	await fc.assert(
		fc.asyncProperty(fc.array(change, { minLength: 12, maxLength: 12 }), async (changes) => {
			const { root, git, write, read } = repository();
			const at = (path: string) => join(root, path);
			const visible = () =>
				git("ls-files", "-oz", "--exclude-standard", "--exclude=.tokensave").split("\0").filter(Boolean).sort();
			let before = { state: (await read())?.state, files: visible() };
			for (const [kind, path, more = ""] of changes) {
				if (kind === "write" || kind === "rules") write(path, more);
				if (kind === "mkdir") fs.mkdirSync(at(path), { recursive: true });
				if (kind === "remove") fs.rmSync(at(path), { recursive: true, force: true });
				if (kind === "move" && fs.existsSync(at(path)) && !fs.existsSync(at(more))) fs.renameSync(at(path), at(more));
				const [tree, files] = [await read(), visible()];
				expect(tree?.files.map((one) => relative(root, one)).sort()).toEqual(files);
				expect(tree?.state !== before.state).toBe(files.join() !== before.files.join() || files.includes(path));
				before = { state: tree?.state, files };
			}
		}),
		{ seed: 11, numRuns: 20 },
	);
});

test("only a changed directory is read again, by the next Pi too, and an ignored one never", async () => {
	const files = { ".gitignore": "node_modules", "node_modules/x/a.js": "", "src/a.py": "", "lib/b.py": "" };
	const { root, write, asked, read, newReader } = repository(files);
	const first = await read();
	expect(asked.splice(0)).not.toContain("node_modules/x");
	saveListing(root, first?.listing ?? new Map());
	expect((await newReader()())?.state).toBe(first?.state);
	write("src/c.py", "");
	await read();
	expect(asked).toEqual(["src/a.py", "src/c.py"]);
});

test("a directory that changed a moment ago is read again, as a coarse clock may hide its next change", async () => {
	const { root, asked, read } = repository();
	vi.setSystemTime(fs.statSync(root).ctimeMs + 1000);
	await read();
	await read();
	expect(asked).toEqual(["main.py", "main.py"]);
});

test("those who ask together share one reading, and one who asks during it gets the next", async () => {
	const { root, write } = repository();
	const git = createGit({ PATH: process.env.PATH, HOME: dirname(root) });
	const listed = Promise.withResolvers<void>();
	const ignored: Git["ignored"] = (at, paths, excludes) => {
		listed.resolve();
		return git.ignored(at, paths, excludes);
	};
	const read = createTreeReader({ ...git, ignored }, root);
	const [first, second] = [read(), read()];
	await Promise.all([listed.promise, sleep(TICK_MS)]);
	write("late.py", "");
	const third = read();
	expect(await first).toBe(await second);
	expect((await third).tree?.listing.get(root)?.files).toContain(join(root, "late.py"));
});

test.each([
	["config.json", "{}", ["main.py"]],
	["config.json", '{"artifact_extensions": ["txt"]}', ["main.py", "notes.txt"]],
	["project.json", '{"language_aliases": {".txt": "bash"}, "entries": []}', ["main.py", "notes.txt"]],
	["config.json", '{"language_detection": {\n"enabled": true}}', ["app.log", "main.py", "notes.txt"]],
	["config.json", '{"git_ignore": false}', undefined],
	["config.json", '{"force_include": [\n"gen/**"]}', undefined],
	["project.json", '{"entries": [\n{"path": "~/.bashrc"}]}', undefined],
])("with %s as %j, the files watched are %j", async (name, settings, expected) => {
	const { topFiles } = repository({ [`.tokensave/${name}`]: settings, "notes.txt": "", "app.log": "" });
	expect(await topFiles()).toEqual(expected);
});

test.each([
	["src", true],
	[".", true],
	["nowhere", true],
	["..", false],
	["../.config", false],
])("with a link to %s, every change shows: %s", async (target, expected) => {
	const { root, read } = repository({ "../.config/a.py": "", "src/a.py": "" });
	fs.symlinkSync(target, join(root, "link"));
	expect((await read()) !== undefined).toBe(expected);
});

test.each(["gen", ".agents/skills"])("a change in %s shows through a link to it, past a loop", async (target) => {
	const { root, write, read } = repository({ ".gitignore": "/gen", [`${target}/deep/a.py`]: "" });
	fs.symlinkSync(target, join(root, "link"));
	fs.symlinkSync("..", join(root, target, "deep/up"));
	const states = [(await read())?.state, (await read())?.state];
	for (const file of ["a.py", "b.py"]) {
		write(`${target}/deep/${file}`, "changed");
		states.push((await read())?.state);
	}
	expect(states.map((state) => state && states.indexOf(state))).toEqual([0, 0, 2, 3]);
});

test.each([
	[{}, ["bin/a.py", "main.py", "src/bin/a.py", "src/vendor/a.py"]],
	[{ exclude: ["**/vendor/**", "bin/**"] }, ["main.py", "src/bin/a.py"]],
	[{ exclude: ["bin/**"], include: ["**/vendor/**"] }, [".ci/a.py", "main.py", "src/bin/a.py", "src/vendor/a.py"]],
])("the settings %j leave %j to watch", async (settings, expected) => {
	const { root, write, read } = repository();
	for (const directory of [".ci", "bin", "src/bin", "src/vendor"]) write(`${directory}/a.py`, "");
	await read();
	write(".tokensave/config.json", JSON.stringify(settings));
	expect((await read())?.files.map((file) => relative(root, file)).sort()).toEqual(expected);
});

const sample = fs.readFileSync(join(import.meta.dirname, "fixtures/pi-tokensave.listing"));

test("the stored sample of a listing opens", () => {
	const { root } = repository({ [CACHE]: sample });
	expect(loadListing(root).get("/srv/project/src")?.files).toEqual(["/srv/project/src/models.py"]);
});

test.each([sample, sample.subarray(0, 50), "", "7", "[7]", "[[ROOT, null]]", "[[ROOT, 7]]", '[[ROOT, {"marks": 7}]]'])(
	"a foreign or damaged listing is passed over: %#",
	async (stored) => {
		const { root, write, topFiles } = repository();
		write(CACHE, typeof stored === "string" ? gzipSync(stored.replace("ROOT", JSON.stringify(root))) : stored);
		expect(await topFiles()).toEqual(["main.py"]);
	},
);

test("a text search for a file's name does not hit the saved listing", async () => {
	const { root, read } = repository({ "src/AsyncSubject.ts": "" });
	saveListing(root, (await read())?.listing ?? new Map());
	expect(loadListing(root).get(join(root, "src"))?.files).toHaveLength(1);
	expect(fs.readFileSync(join(root, CACHE), "latin1")).not.toContain("AsyncSubject");
});
