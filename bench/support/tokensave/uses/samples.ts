import { createHash } from "node:crypto";
import { cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { cached, fetchPackage, installModules, run } from "../../packages.ts";
import type { CodeBase } from "../code-bases.ts";

export type Subject = Omit<CodeBase, "language"> & { language: keyof typeof TRUTH_PROGRAMS };

/** A function or method, and what its language's compiler knows of it. A place is `file:line`. */
export interface Sample {
	name: string;
	owner?: string;
	file: string;
	line: number;
	/** Every place that a rename must edit, the declarations included. */
	edits: string[];
	/** Places that use it, also under another name. */
	references?: string[];
}

const USES = { least: 3, most: 60 };

/** The keys are rg's names for the file types. */
const TRUTH_PROGRAMS = {
	ts: {
		url: new URL("./typescript-truth.ts", import.meta.url),
		run: (program: string, root: string) =>
			run(root, process.execPath, program, installModules("typescript@5.9.3"), root),
	},
	java: {
		url: new URL("./JavaTruth.java", import.meta.url),
		run: (program: string, root: string) => run(root, "java", program, root),
	},
	go: {
		url: new URL("./go-truth.go", import.meta.url),
		run(program: string, root: string) {
			run(root, "go", "mod", "download");
			run(root, "go", "build", "-o", "go-truth", program);
			return run(root, join(root, "go-truth"));
		},
	},
};

/** `files` are those that the compiler read: a build constraint can leave some out. */
export function drawSamples(subject: Subject, count: number, seed: number) {
	const { files, symbols } = truthOf(subject);
	const samples = symbols
		.filter(({ edits }) => edits.length - 1 >= USES.least && edits.length - 1 <= USES.most)
		.map((sample) => ({ sample, lot: digest(`${seed} ${sample.file}:${sample.line}`) }))
		.sort((a, b) => (a.lot < b.lot ? -1 : 1))
		.map(({ sample }) => sample);
	// The overrides of one method have the same lines, and are drawn as one.
	const distinct = Map.groupBy(samples, ({ name, edits }) => `${name} ${edits.toSorted()}`);
	if (distinct.size < count) throw new Error(`${subject.name} has only ${distinct.size} symbols to draw from`);
	const drawn = [...distinct.values()].slice(0, count).map(([first]) => ({ ...first, call: callFor(first, symbols) }));
	return { files: new Set(files), samples: drawn };
}

/** As a model would ask after reading the definition. It gives the line only if the file has another of that name. */
function callFor({ name, owner, file, line }: Sample, all: Sample[]) {
	const hasRival = all.some(
		(other) => other.file === file && other.name === name && other.line !== line && (!owner || other.owner === owner),
	);
	return { name: owner ? `${owner}.${name}` : name, file: hasRival ? `${file}:${line}` : file };
}

function truthOf({ language, source, only = "" }: Subject): { files: string[]; symbols: Sample[] } {
	const truth = TRUTH_PROGRAMS[language];
	const program = fileURLToPath(truth.url);
	const key = digest(JSON.stringify(source) + readFileSync(program, "utf8"));
	const directory = cached(`uses-truth-${key}`, (work) => {
		cpSync(join(fetchPackage(source), only), join(work, "sources", only), { recursive: true });
		mkdirSync(join(work, "truth"));
		writeFileSync(join(work, "truth/truth.json"), truth.run(program, join(work, "sources")));
		return join(work, "truth");
	});
	return JSON.parse(readFileSync(join(directory, "truth.json"), "utf8"));
}

function digest(text: string) {
	return createHash("sha256").update(text).digest("hex").slice(0, 16);
}
