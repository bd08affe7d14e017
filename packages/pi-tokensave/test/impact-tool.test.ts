import { expect, test } from "vitest";
import { MAX_ANSWER } from "../src/answers/budget.ts";
import * as impactTool from "../src/tools/impact.ts";
import { NO_SYMBOLS, scratchProject } from "./scratch-project.ts";

/** Asks about files that TokenSave has no symbols for, so every answer comes from their text. */
async function asking(files: Record<string, string>, more: object = { graph: { affectedTests: async () => [] } }) {
	const { root, list } = scratchProject(files);
	const index = {
		root,
		files: await list(),
		...NO_SYMBOLS,
		...more,
	};
	return async (params: object) => impactTool.prepare(params, { root, cwd: root })(index);
}

const lines = (...text: string[]) => text.join("\n");
const numbered = (length: number, line: (at: number) => string) =>
	lines(...Array.from({ length }, (_, at) => line(at)));
const callsIn = (answer: string) =>
	[...answer.matchAll(/tokensave_impact (\{.*\})/g)].map(([, call]) => JSON.parse(call));

const offsetIn = (answer: string) => Number(/Offset (\d+)/.exec(answer)?.[1]);

const JOBS = {
	"jobs.py": lines("class Job:", "    def run(self):", "        pass", "", "def start():", "    pass"),
	"main.py": lines(
		"from jobs import Job, start",
		"def main(job: Job, other):",
		"    job.run()  # run it",
		"    job.run()",
		"    other.run()",
		"    # start to run",
		"class Race:",
		"    def run(self):",
		"        start()",
	),
	"tests/test_jobs.py": lines("from jobs import Job", "Job().run()"),
};

test("certain uses come first, with their text and the definition around them, and the rest has its call", async () => {
	const ask = await asking(JOBS);
	const answer = await ask({ name: "Job.run" });
	expect(answer).toBe(
		lines(
			"Uses of Job.run:",
			"jobs.py",
			"2 Job: def run(self):",
			"main.py",
			"3 main: job.run()  # run it",
			" 4 job.run()",
			"tests/test_jobs.py",
			"2 Job().run()",
			"Possible uses of Job.run:",
			"main.py",
			"5 main: other.run()",
			"Namesakes:",
			"main.py: 8 Race.run",
			"Unrelated: 1 line of prose. Offset 5 lists them.",
		),
	);
	expect(await ask({ name: "Job.run", offset: offsetIn(answer) })).toBe(
		lines(
			"Namesakes of Job.run:",
			"main.py",
			"8 Race: def run(self):",
			"Mentions of Job.run:",
			"main.py",
			"6 # start to run",
		),
	);
});

test.each([
	["b.py", "def go(race: Race):\n    race.run()\n    race.run(1)\n    Race().run()", "4,5 race.run; 6 Race().run"],
	["b.py", "def go(race: Race, heat: Race):\n    return race.run() + heat.run()", "4 race.run heat.run"],
	["b.py", "def go():\n    run = 1", "4 run"],
	["b.py", "def go():\n    Race(len([])).run()", "4 .run"],
])("a namesake is shown with its receiver: %s %j", async (file, code, shown) => {
	const race = `class Race:\n    def run(self): pass\n${code}`;
	const answer = await (await asking({ "jobs.py": JOBS["jobs.py"], [file]: race }))({ name: "Job.run" });
	expect(answer.split("\n").slice(-2)).toEqual(["Namesakes:", `${file}: 2 Race.run; ${shown}`]);
});

test("many namesakes are counted, with whose they are", async () => {
	const ask = await asking({
		...JOBS,
		"race.py": lines(
			"from main import Race",
			numbered(50, (at) => `Race().run(${at})`),
		),
	});
	const answer = await ask({ name: "Job.run" });
	expect(answer).toContain("Unrelated: 51 namesakes (such as Race.run), 1 line of prose.");
	expect((await ask({ name: "Job.run", offset: offsetIn(answer) })).match(/Race\b/g)).toHaveLength(51);
});

test("a namesake's class is no example if it has the name of the one that was asked for", async () => {
	const job = lines(
		"class Job:",
		"    def run(self): pass",
		numbered(50, () => "Job().run()"),
	);
	const answer = await (await asking({ "a.py": job, "b.py": job }))({ name: "Job.run", file: "a.py" });
	expect(answer).toContain("Unrelated: 51 namesakes. ");
});

test("several names are each listed as fully as they would be alone", async () => {
	const names = ["start", "stop", "pause"];
	const source = (name: string) =>
		lines(
			`def ${name}(job): pass`,
			numbered(150, (at) => `${name}(find_job_by_its_number(${at}))`),
		);
	const ask = await asking(Object.fromEntries(names.map((name) => [`${name}.py`, source(name)])));
	const together = await ask({ name: names.join() });
	expect(together.length).toBeGreaterThan(MAX_ANSWER);
	for (const name of names) expect(together).toContain(await ask({ name }));
});

test("a cut list counts the uses that are left, not their rows", async () => {
	const file = (at: number) => [`users/a_rather_long_name_${at}.py`, "from a import ping\nping()\nping()\n"];
	const users = Object.fromEntries(Array.from({ length: 700 }, (_, at) => file(at)));
	const answer = await (await asking({ "a.py": "def ping(): pass", ...users }))({ name: "ping" });
	const shownFiles = answer.match(/^users\//gm)?.length ?? 0;
	expect(answer).toContain(`… ${3 * (700 - shownFiles)} more:`);
});

test("in a long list, lines of a file that read the same share a row", async () => {
	const steps = numbered(60, (at) => `def step${at}():\n    ping()`);
	const answer = await (await asking({ "a.py": lines("def ping(): pass", steps, "    ping(1)") }))({ name: "ping" });
	const odd = (from: number, length: number) => Array.from({ length }, (_, at) => from + 2 * at).join(",");
	expect(answer.split("\n").slice(3)).toEqual([
		`${odd(3, 50)} ping()`,
		`${odd(103, 10)} ping()`,
		"122 step59: ping(1)",
	]);
});

test("the end of a path is enough for file, unless several files end so", async () => {
	const ask = await asking({ "src/app/jobs.py": JOBS["jobs.py"], "a/x.py": "", "b/x.py": "" });
	expect(await ask({ name: "run", file: "jobs.py" })).toBe("Uses of run:\nsrc/app/jobs.py\n2 Job: def run(self):");
	await expect(ask({ name: "jobs.py" })).rejects.toThrow("jobs.py is a place, not a name");
	await expect(ask({ name: "run", file: "x.py" })).rejects.toThrow("2 files end in x.py");
});

test.each([
	["docs/a.md", "Call `run` first.", true],
	["docs/a.rst", "    job.run(now)", true],
	["docs/a.md", "See Job#run.", true],
	["b.py", "# Before run() starts.", true],
	["docs/a.md", "It will run. Then run it again.", false],
	["b.py", "print('nothing to run')", false],
	["CHANGELOG.md", "Added `Job.run`.", false],
])("in %s, the mention %j is listed for a rename: %s", async (file, text, isListed) => {
	const answer = await (await asking({ "jobs.py": JOBS["jobs.py"], [file]: text }))({ name: "Job.run" });
	expect(answer.includes(`docs or strings:\n${file}\n1 ${text.trim()}`)).toBe(isListed);
	expect(answer.includes("1 line of prose")).toBe(!isListed);
});

test("a member in a template is a possible use, and the bare word is not", async () => {
	const ask = await asking({ "jobs.py": JOBS["jobs.py"], "a.html": "<p>run</p>\n{{ job.run }}" });
	expect(await ask({ name: "Job.run" })).toContain("Possible uses of Job.run:\na.html\n2 {{ job.run }}\nNamesakes");
});

test("a Go comment that starts with the name is listed above its own definition only", async () => {
	const method = (type: string) =>
		`package a\n\ntype ${type} struct{}\n\n// Set sets it.\nfunc (x *${type}) Set() {}\n`;
	const answer = await (await asking({ "a.go": method("A"), "b.go": method("B") }))({ name: "A.Set" });
	expect(answer).toContain("docs or strings:\na.go\n5 // Set sets it.\nNamesakes");
});

test("a mention of another class's method is not listed", async () => {
	const answer = await (await asking({ ...JOBS, "a.md": "`Race.run`\n`Job.run`" }))({ name: "Job.run" });
	expect(answer).toContain("docs or strings:\na.md\n2 `Job.run`\nNamesakes");
});

test("mentions that read the same are listed, since they share a row", async () => {
	const ask = await asking({ "jobs.py": JOBS["jobs.py"], "a.md": numbered(25, () => "`run`") });
	expect(await ask({ name: "Job.run" })).toMatch(/docs or strings:\na\.md\n1\S+25 `run`$/);
});

test("many mentions that are written as code are counted, and not called unrelated", async () => {
	const ask = await asking({ "jobs.py": JOBS["jobs.py"], "a.md": numbered(13, (n) => `\`run\` ${n}`) });
	const answer = await ask({ name: "Job.run" });
	expect(answer).toContain("Not listed: 13 comments or docs.");
	expect((await ask({ name: "Job.run", offset: offsetIn(answer) })).match(/`run`/g)).toHaveLength(13);
});

test.each([
	["arguments on their own lines", "ping(\n\t1,\n\t2,\n);", "ping(\n\t1,\n\t2,\n);"],
	["a last argument below", "ping(1,\n  2);\nother();", "ping(1,\n  2);"],
	["a callback that starts on its line", "ping(1, () => {\n\tother();\n});", "ping(1, () => {"],
	["a callback below", "ping(\n\t1,\n\t() => {\n\t\tother();\n\t},\n);", "ping(\n\t1,\n\t() => {\n…"],
	["a short last argument on two lines", "ping(1,\n\ta +\n\tb);", "ping(1,\n\ta +\n\tb);"],
	["very many lines", `ping(\n${"\t1,\n".repeat(11)});`, `ping(\n${"\t1,\n".repeat(10)}…`],
])("of a call with %s, what a change of signature needs is shown", async (_, call, shown) => {
	const answer = await (await asking({ "a.js": `function ping(...all) {}\n${call}\n` }))({ name: "ping" });
	expect(answer).toBe(`Uses of ping:\na.js\n1 function ping(...all) {}\n2 ${shown}`);
});

test("where whole calls would crowd the answer, every call keeps its first line", async () => {
	const calls = numbered(150, () => 'ping(\n\t"a first argument",\n\t"a second argument",\n);');
	const answer = await (await asking({ "a.js": `function ping(a, b) {}\n${calls}\n` }))({ name: "ping" });
	expect(answer.match(/^\d+ ping\($/gm)).toHaveLength(150);
	expect(answer).not.toContain("argument");
});

test("file picks a definition, and without it a name's definitions are taken together", async () => {
	const ask = await asking(JOBS);
	const picked = await ask({ name: "run", file: "main.py" });
	expect(picked).toMatch(/^Uses of run:\nmain\.py\n8 Race: def run\(self\):\nPossible/);
	expect(callsIn(await ask({ name: "run,Race", file: "main.py" }))).toEqual([
		{ name: "run", file: "main.py", offset: 2 },
	]);
	expect(await ask({ name: "run" })).toMatch(/^Several definitions of run are covered\..*job\.run\(\).*8 Race/s);
});

test("several names share one answer, and one that is missing does not spoil it", async () => {
	const answer = await (await asking({ ...JOBS, "rows.csv": "start", blob: "\0" }))({ name: "start|Job, absent" });
	expect(answer).toMatch(/^Uses of start:\njobs\.py\n5 def start\(\):\nmain\.py import 1\n9 run: start\(\)\n/);
	expect(answer).toMatch(/^Uses of Job:$.*^No definition of absent found/ms);
	expect(answer.match(/Not searched: 1 binary file, rows\.csv/g)).toHaveLength(1);
});

test("nothing is cut while it fits, a cut answer still has every line's number, and its calls lead to every line's text", async () => {
	const project = (calls: number) => ({
		"a.py": lines(
			"def ping(value):",
			"    pass",
			numbered(calls, (at) => `ping("the argument of call ${at}")`),
		),
	});
	expect(await (await asking(project(200)))({ name: "ping" })).toMatch(/call 199"\)$/);

	const ask = await asking(project(500));
	const answers = [await ask({ name: "ping" })];
	expect(answers[0]).toMatch(/by line only:\na\.py line [\d,]+,501,502\n/);
	for (const answer of answers) for (const call of callsIn(answer)) answers.push(await ask(call));
	expect(Math.max(...answers.map(({ length }) => length))).toBeLessThanOrEqual(MAX_ANSWER);
	expect(answers.join("\n").match(/call \d+/g)).toEqual(Array.from({ length: 500 }, (_, at) => `call ${at}`));
});

test("in a long list, what a rename must edit and what is near the definition come first", async () => {
	const ask = await asking({
		"a.py": lines(
			"from z import ping as p",
			numbered(70, (at) => `p(${at})`),
			"thing.close()",
		),
		"y.py": lines("from z import ping, Port", "ping()", "thing.close()"),
		"z.py": lines("def ping():", "    pass", "class Port:", "    def close(self):", "        pass"),
	});
	expect(await ask({ name: "ping" })).toMatch(
		/y\.py import 1\n2 ping\(\)\nUses of ping under another name:\na\.py\n2 p\(0\)/,
	);
	expect(await ask({ name: "Port.close" })).toMatch(/Possible uses of Port\.close:\ny\.py\n.*\na\.py\n/);
});

test("of a hidden file only the place is given, and of a long line the part with the name", async () => {
	const answer = await (
		await asking({
			"a.py": lines("def ping():", "    pass", `x = [${"1, ".repeat(300)}ping(), "\x1b[2J", ${"2, ".repeat(300)}]`),
			".hooks/run.py": "ping('hunter2')",
		})
	)({ name: "ping" });
	expect(answer).toMatch(/^3 …[ ,1]{1,60}ping\(\), "\[2J", [ ,2]{1,150}…$/m);
	expect(answer).toContain("whose text is not shown:\n.hooks/run.py:1");
	expect(answer).not.toContain("hunter2");
});

test("a name with no definition still has its lines listed", async () => {
	const answer = await (await asking({ "a.py": "# gone\nx = 1\ngone()" }))({ name: "gone" });
	expect(answer).toMatch(
		/^No definition of gone found\.\nPossible uses of gone:\na\.py\n3 gone\(\)\nUnrelated: 1 line of prose/,
	);
});

test("a local variable's lines are its uses, since no definition has the name", async () => {
	const ask = await asking({ "a.rs": "fn run() {\n    let mut jump = 0;\n    jump += 1;\n}\n" });
	expect(await ask({ name: "jump" })).toBe(
		"No definition of jump found.\nPossible uses of jump:\na.rs\n2 run: let mut jump = 0;\n 3 jump += 1;",
	);
});

test("a bare name covers a field beside a function, and a qualified one does not", async () => {
	const ask = await asking({
		"match.ts": "export function matcher() {}\n",
		"parser.ts": "export class Parser {\n\tmatcher: Matcher;\n\trun() {\n\t\tthis.matcher();\n\t}\n}\n",
	});
	expect(await ask({ name: "matcher" })).toMatch(
		/^Several definitions of matcher are covered.*^4 run: this\.matcher\(\);/ms,
	);
	expect(await ask({ name: "match.matcher" })).toContain("Namesakes:\nparser.ts: 2 Parser.matcher; 4 this.matcher");
});

test("tests of the files are named when none uses the name, and left out during a sync", async () => {
	const graph = { isUpToDate: true, affectedTests: async (files) => files.map((file) => `tests/test_${file}`) };
	const ask = await asking(JOBS, { graph });
	expect(await ask({ name: "start" })).toMatch(
		/Tests of the files that use start: tests\/test_jobs\.py, tests\/test_main\.py$/,
	);
	expect(await ask({ name: "Job" })).not.toContain("Tests of");
	graph.isUpToDate = false;
	expect(await ask({ name: "start" })).toMatch(/not counting files edited since the last sync\)$/);
	expect(await (await asking(JOBS, {}))({ name: "start" })).toMatch(/left out while the index syncs\.$/);
});

test.each([
	[-1, "offset is -1"],
	[1.5, "offset is 1.5"],
])("an offset of %d is refused", async (offset, message) => {
	await expect((await asking(JOBS))({ name: "start", offset })).rejects.toThrow(message);
});

test("an offset past the end says so", async () => {
	expect(await (await asking(JOBS))({ name: "start", offset: 99 })).toBe("The list for start ends before offset 99.");
});

test("says that the uses of an operator or a special method cannot all be found", async () => {
	const ask = await asking({
		"a.py": lines("class A:", "    def __len__(self):", "        pass", "    def size(self):", "        pass"),
	});
	expect(await ask({ name: "A.__len__" })).toContain("It can also be called implicitly");
	expect(await ask({ name: "A.size" })).not.toContain("implicitly");
});

test("each of several lists keeps its own warning, though they read the same", async () => {
	const ask = await asking({
		"a.py": lines("class A:", "    def __len__(self): pass", "    def __iter__(self): pass"),
	});
	expect((await ask({ name: "__len__,__iter__" })).match(/called implicitly/g)).toHaveLength(2);
});

test("a definition's row leaves out an owner that its file is named after, and a header that would be cut", async () => {
	const ask = await asking({
		"job-queue.ts": lines(
			"class JobQueue {",
			"\tpush(",
			"\t\tjob: Job<",
			"\t\t\tInput,",
			"\t\t\tOutput",
			"\t\t>,",
			"\t) {}",
			"\t// Unlike `push`, it waits.",
			"}",
		),
	});
	expect(await ask({ name: "push" })).toBe(
		lines(
			"Uses of push:",
			"job-queue.ts",
			"2 push(",
			"Possible uses in comments, docs or strings:",
			"job-queue.ts",
			"8 // Unlike `push`, it waits.",
		),
	);
});

test("a possible use names the class of its method only if the file has another method of that name", async () => {
	const type = (owner, name) => lines(`class ${owner}:`, `    def ${name}(self, one):`, `        one.add("${owner}")`);
	const ask = await asking({
		"a.py": lines("class Bag:", "    def add(self, item): pass"),
		"b.py": lines(type("Bags", "check"), type("Sets", "check"), type("Lists", "fill")),
	});
	expect(await ask({ name: "Bag.add" })).toMatch(/3 Bags\.check: .*\n6 Sets\.check: .*\n9 fill: /);
});
