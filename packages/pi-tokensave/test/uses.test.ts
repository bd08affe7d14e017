import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { findImpact } from "../src/code/impact.ts";
import { parseName } from "../src/code/names.ts";
import { findUses } from "../src/code/uses.ts";
import { scratchProject } from "./scratch-project.ts";

const FIXTURES = join(import.meta.dirname, "fixtures/uses");
const VERDICT = / « \w+$/gm;

/** `=== name` or `=== name in path` starts a project, `--- path` starts a file, and `« verdict` ends a line that has one. */
const projects = readdirSync(FIXTURES).flatMap((fixture) =>
	readFileSync(join(FIXTURES, fixture), "utf8")
		.split(/^=== /m)
		.slice(1)
		.map((project) => {
			const [heading, ...parts] = project.split(/^--- (.*)\n/m);
			const [name, path = ""] = heading.trim().split(" in ");
			const files = Object.fromEntries(parts.flatMap((part, at) => (at % 2 === 0 ? [[part, parts[at + 1]]] : [])));
			return { fixture, name, path, files };
		}),
);

function mapFiles(files, change) {
	return Object.fromEntries(Object.entries(files).map(([path, text]) => [path, change(text, path)]));
}

async function indexOf(files) {
	const project = scratchProject(files);
	const nothing = { symbolsNamed: async () => [], searchSymbols: async () => [], symbolsIn: async () => new Map() };
	return { root: project.root, signal: new AbortController().signal, files: await project.list(), ...nothing };
}

function verdictsOf({ certain, possible, namesakes, mentions }) {
	const lists = Object.entries({ certain, possible, namesake: namesakes, mention: mentions });
	return lists.flatMap(([verdict, uses]) => uses.map(({ file, line }) => [`${file}:${line}`, verdict]));
}

async function withVerdicts({ name, path, files }, save = (text) => text) {
	const plain = mapFiles(files, (text) => text.replace(VERDICT, ""));
	const { uses } = await findImpact(await indexOf(mapFiles(plain, save)), { name, scope: { path } });
	const verdicts = new Map(verdictsOf(uses));
	const mark = (line, place) => (verdicts.has(place) ? `${line} « ${verdicts.get(place)}` : line);
	return mapFiles(plain, (text, file) =>
		text
			.split("\n")
			.map((line, at) => mark(line, `${file}:${at + 1}`))
			.join("\n"),
	);
}

test.each(projects)("$fixture: each line of $name gets its verdict", async (project) => {
	expect(await withVerdicts(project)).toEqual(project.files);
});

test("a byte order mark and CRLF change no verdict", async () => {
	for (const project of projects)
		expect(await withVerdicts(project, (text) => `\ufeff${text.replaceAll("\n", "\r\n")}`)).toEqual(project.files);
});

test("in code that is half written, each line with the name is still in exactly one list", async () => {
	const damage = fc.array(fc.tuple(fc.nat(), fc.nat(30), fc.constantFrom("", "(", "}", '"', "/*", ".", "<", "\n")));
	const property = fc.asyncProperty(fc.constantFrom(...projects), damage, async ({ name, path, files }, edits) => {
		const damaged = mapFiles(files, (text) =>
			edits.reduce(
				(code, [at, length, put]) =>
					code.slice(0, at % (code.length + 1)) + put + code.slice((at % (code.length + 1)) + length),
				text.replace(VERDICT, ""),
			),
		);
		const index = await indexOf(damaged);
		const word = parseName(name).leaf.replace(/^\$/, "");
		const { definitions, uses = await findUses(index, { name: word, definitions: [] }) } = await findImpact(index, {
			name,
			scope: { path },
		});
		// An operator has no name to search for.
		fc.pre(!uses.isImplicit);
		const places = verdictsOf(uses).map(([place]) => place);
		// A name that the damage left undefined is searched for as it was written.
		const searched = definitions?.length === 0 ? parseName(name).leaf : word;
		const { matches } = await index.files.findText({ words: [searched], wholeWord: true });
		expect(new Set(places).size).toBe(places.length);
		expect(places).toEqual(expect.arrayContaining(matches.map(({ file, line }) => `${file}:${line}`)));
	});
	await fc.assert(property, { seed: 17, numRuns: 150 });
});

test("a cycle of imports or parents ends", async () => {
	const files = {
		"a.ts": 'export * from "./b";\nimport { B } from "./b";\nexport class A extends B {\n\tspin() {} « certain\n}\n',
		"b.ts":
			'export * from "./a";\nimport { A, c } from "./a";\nexport class B extends A {}\nconst d = d.e;\nc.spin(d.spin); « possible\n',
	};
	expect(await withVerdicts({ name: "A.spin", path: "", files })).toEqual(files);
});

test("a definition that only TokenSave saw still has its uses told from others", async () => {
	const index = await indexOf({ "a.rs": "define! { fn ping() {} }\nfn main() {\n    ping();\n}\n" });
	index.symbolsNamed = async (name) => [{ name, kind: "function", file: "a.rs", line: 1, endLine: 1 }];
	const { uses } = await findImpact(index, { name: "ping", scope: { path: "" } });
	expect(uses.certain.map(({ line }) => line)).toEqual([1, 3]);
});

test("of a name that was removed, the lines that mean nothing else are possible", async () => {
	const index = await indexOf({
		"jobs.py": "def other():\n    pass\n",
		"main.py": "from jobs import old\nold()\ndef f(old):\n    old()  # old\n",
	});
	expect(verdictsOf(await findUses(index, { name: "old", definitions: [] }))).toEqual([
		["main.py:1", "possible"],
		["main.py:2", "possible"],
		["main.py:3", "namesake"],
		["main.py:4", "namesake"],
	]);
});
