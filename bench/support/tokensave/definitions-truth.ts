// Functions and methods with their lines, from a parser. Neither TokenSave nor the extension is involved.

import { globSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { seeded } from "../../../e2e/tokensave/probe.ts";
import { isTestFile } from "../../../packages/pi-tokensave/src/languages.ts";
import { installModules, run } from "../packages.ts";
import type { CodeBase } from "./code-bases.ts";

export interface Sample {
	name: string;
	file: string;
	line: number;
	end: number;
}

const named = (field: string) => ({ field, pattern: "$NAME" });
const PARSERS: Record<CodeBase["language"], (root: string) => Sample[]> = {
	py: (root) => JSON.parse(run(root, "python3", join(import.meta.dirname, "python-definitions.py"))),
	ts: parseTypeScript,
	rs: (root) => astGrep(root, "rust", { kind: "function_item", has: named("name") }),
	go: (root) =>
		astGrep(root, "go", {
			any: [{ kind: "function_declaration" }, { kind: "method_declaration" }],
			has: named("name"),
		}),
	// Methods that are defined outside their class, named as `Class::method`.
	cpp: (root) =>
		astGrep(root, "cpp", {
			kind: "function_definition",
			has: {
				field: "declarator",
				kind: "function_declarator",
				has: { ...named("declarator"), kind: "qualified_identifier" },
			},
		}),
};

/** Functions outside the tests whose name is unique and is used elsewhere too, picked by a seed. */
export function sampleDefinitions({ language }: CodeBase, root: string, size: number, seed: number): Sample[] {
	const pool = [...Map.groupBy(PARSERS[language](root), ({ name }) => name).values()]
		.flatMap((group) => (group.length === 1 && !isTestFile(group[0].file) ? group : []))
		.sort((a, b) => (a.name < b.name ? -1 : 1));
	const random = seeded(seed);
	const samples: Sample[] = [];
	while (samples.length < size && pool.length > 0) {
		const [sample] = pool.splice(random(pool.length), 1);
		if (run(root, "rg", "-wF", "--", bareName(sample), ".").trimEnd().includes("\n")) samples.push(sample);
	}
	return samples;
}

export function bareName({ name }: Sample): string {
	return name.replace(/.*::~?/, "");
}

function parseTypeScript(root: string): Sample[] {
	const ts = createRequire(import.meta.url)(join(installModules("typescript@5.9.3"), "typescript"));
	const samples: Sample[] = [];
	for (const file of globSync("**/*.ts", { cwd: root })) {
		const source = ts.createSourceFile(file, readFileSync(join(root, file), "utf8"), ts.ScriptTarget.Latest, true);
		const lineAt = (position: number) => source.getLineAndCharacterOfPosition(position).line + 1;
		const visit = (node: typeof source) => {
			// An overload's signature has no body and is no definition of its own.
			const isFunction = (ts.isFunctionDeclaration(node) || ts.isMethodDeclaration(node)) && node.body;
			const isArrow = ts.isVariableDeclaration(node) && node.initializer && ts.isArrowFunction(node.initializer);
			if ((isFunction || isArrow) && node.name?.text)
				samples.push({ name: node.name.text, file, line: lineAt(node.name.end), end: lineAt(node.end) });
			ts.forEachChild(node, visit);
		};
		visit(source);
	}
	return samples;
}

function astGrep(root: string, language: string, rule: object): Sample[] {
	const program = join(installModules("@ast-grep/cli@0.51.3"), ".bin/ast-grep");
	const rules = JSON.stringify({ id: "truth", language, rule });
	return JSON.parse(run(root, program, "scan", "--inline-rules", rules, "--json=compact")).map(
		({ file, range, metaVariables: { single } }: ReturnType<typeof JSON.parse>) => ({
			name: single.NAME.text,
			file,
			line: single.NAME.range.end.line + 1,
			end: range.end.line + 1,
		}),
	);
}
