// Prints each function and method under a directory's src/, with the lines that the language service would rename.
// Usage: node typescript-truth.ts NODE_MODULES ROOT
import { globSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join, relative } from "node:path";

const [modules, root] = process.argv.slice(2);
const ts = createRequire(join(modules, "x"))("typescript");
const files = globSync("src/**/*.{ts,tsx}", { cwd: root }).sort();
const service = ts.createLanguageService({
	getScriptFileNames: () => files.map((file) => join(root, file)),
	getScriptVersion: () => "1",
	getScriptSnapshot: (path) => ts.ScriptSnapshot.fromString(readFileSync(path, "utf8")),
	getCurrentDirectory: () => root,
	getCompilationSettings: () => ({
		strict: true,
		target: ts.ScriptTarget.ESNext,
		module: ts.ModuleKind.ESNext,
		moduleResolution: ts.ModuleResolutionKind.Bundler,
		jsx: ts.JsxEmit.Preserve,
		types: [],
	}),
	getDefaultLibFileName: ts.getDefaultLibFilePath,
	fileExists: ts.sys.fileExists,
	readFile: ts.sys.readFile,
});
const program = service.getProgram();

const lineAt = (path, offset) => program.getSourceFile(path).getLineAndCharacterOfPosition(offset).line + 1;
const places = (found) => [
	...new Set(found.map(({ fileName, textSpan }) => `${relative(root, fileName)}:${lineAt(fileName, textSpan.start)}`)),
];

function callablesOf(statement) {
	if (ts.isFunctionDeclaration(statement)) return statement.body && statement.name ? [statement] : [];
	if (ts.isClassDeclaration(statement))
		return statement.members.filter((one) => ts.isMethodDeclaration(one) && one.body);
	if (!ts.isVariableStatement(statement)) return [];
	return statement.declarationList.declarations.filter((one) => one.initializer && ts.isFunctionLike(one.initializer));
}

const symbols = files.flatMap((file) => {
	const path = join(root, file);
	return program
		.getSourceFile(path)
		.statements.flatMap(callablesOf)
		.filter(({ name }) => ts.isIdentifier(name))
		.flatMap(({ name, parent }) => {
			const at = name.getStart();
			const options = { providePrefixAndSuffixTextForRename: false };
			const edits = places(service.findRenameLocations(path, at, false, false, options) ?? []);
			const references = places(service.getReferencesAtPosition(path, at) ?? []);
			// A method that implements one of the standard library's cannot be renamed.
			if (references.some((place) => place.startsWith(".."))) return [];
			const owner = ts.isClassDeclaration(parent) ? parent.name?.text : undefined;
			return { name: name.text, owner, file, line: lineAt(path, at), edits, references };
		});
});
console.log(JSON.stringify({ files, symbols }));
