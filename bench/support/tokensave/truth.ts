import { globSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { seeded } from "../../../e2e/tokensave/probe.ts";
import { benchModules, type CodeBase, run } from "./code-bases.ts";

interface Site {
	name: string;
	file: string;
	line: number;
}

interface Parsed {
	definitions: (Site & { end: number })[];
	calls: Site[];
}

export type Sample = ReturnType<typeof sampleSymbols>[number];

/** Syntax-tree node kinds: what defines a name, and where a call keeps the name that it calls. */
const GRAMMARS = {
	rs: {
		language: "rust",
		defines: "function_item function_signature_item struct_item enum_item trait_item".split(" "),
		path: ["field_expression", "scoped_identifier"],
	},
	go: {
		language: "go",
		defines: "function_declaration method_declaration type_spec".split(" "),
		path: ["selector_expression"],
	},
};

/** Uniquely named functions, methods and types that something calls, picked by a seed. No TokenSave is involved. */
export function sampleSymbols({ language }: CodeBase, root: string, size: number, seed: number) {
	const { definitions, calls } =
		language === "py"
			? parsePython(root)
			: language === "ts"
				? parseTypeScript(root)
				: parseWithAstGrep(root, language);
	const callsOf = Map.groupBy(calls, ({ name }) => name);
	const pool = [...Map.groupBy(definitions, ({ name }) => name).values()]
		.flatMap((group) => (group.length === 1 && callsOf.has(group[0].name) ? group : []))
		.sort((a, b) => (a.name < b.name ? -1 : 1));
	const random = seeded(seed);
	return Array.from({ length: Math.min(size, pool.length) }, () => pool.splice(random(pool.length), 1)[0]).map(
		(definition) => ({
			...definition,
			calls: [...new Set(callsOf.get(definition.name)?.map(({ file, line }) => `${file}:${line}`))],
		}),
	);
}

function parsePython(root: string): Parsed {
	return JSON.parse(run(root, "python3", join(import.meta.dirname, "python-truth.py")));
}

function parseTypeScript(root: string): Parsed {
	const ts = createRequire(import.meta.url)(join(benchModules(), "typescript"));
	const parsed: Parsed = { definitions: [], calls: [] };
	for (const file of globSync("**/*.ts", { cwd: root })) {
		const source = ts.createSourceFile(file, readFileSync(join(root, file), "utf8"), ts.ScriptTarget.Latest, true);
		const lineAt = (position: number) => source.getLineAndCharacterOfPosition(position).line + 1;
		const visit = (node: typeof source) => {
			// An overload has no body and is no definition of its own. An interface's method is one.
			const isFunction =
				((ts.isFunctionDeclaration(node) || ts.isMethodDeclaration(node)) && node.body) || ts.isMethodSignature(node);
			const isArrow = ts.isVariableDeclaration(node) && node.initializer && ts.isArrowFunction(node.initializer);
			if ((isFunction || isArrow || ts.isClassDeclaration(node) || ts.isInterfaceDeclaration(node)) && node.name?.text)
				parsed.definitions.push({ name: node.name.text, file, line: lineAt(node.name.end), end: lineAt(node.end) });
			const callee =
				(ts.isCallExpression(node) || ts.isNewExpression(node)) && (node.expression.name ?? node.expression);
			if (callee && ts.isIdentifier(callee)) parsed.calls.push({ name: callee.text, file, line: lineAt(callee.end) });
			ts.forEachChild(node, visit);
		};
		visit(source);
	}
	return parsed;
}

function parseWithAstGrep(root: string, extension: keyof typeof GRAMMARS): Parsed {
	const { language, defines, path } = GRAMMARS[extension];
	const scan = (rule: object) => {
		const rules = JSON.stringify({ id: "truth", language, rule });
		return JSON.parse(
			run(root, join(benchModules(), ".bin/ast-grep"), "scan", "--inline-rules", rules, "--json=compact"),
		).map(({ file, range, metaVariables: { single } }: ReturnType<typeof JSON.parse>) => ({
			name: /\w+$/.exec(single.NAME.text)?.[0],
			file,
			line: single.NAME.range.end.line + 1,
			end: range.end.line + 1,
		}));
	};
	const anyOf = (kinds: string[]) => kinds.map((kind) => ({ kind }));
	return {
		definitions: scan({ any: anyOf(defines), has: { field: "name", pattern: "$NAME" } }),
		calls: scan({
			kind: "call_expression",
			has: { field: "function", pattern: "$NAME", any: anyOf(["identifier", ...path]) },
		}),
	};
}
