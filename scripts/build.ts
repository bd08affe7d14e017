/**
 * Builds the package in the current directory into `dist`, with its libraries inlined.
 *
 * Pi rewrites with Babel each file that imports one of Pi's own modules, which takes a second for a large one. So only a
 * small entry imports them. It hands them to two bundles, which Node loads as they are and keeps in its compile cache:
 * one with the chunks that Pi starts with, and one with those that the source imports late.
 */
import { createHash } from "node:crypto";
import { globSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { isBuiltin } from "node:module";
import { basename, join } from "node:path";
import { build, type OutputFile, type Plugin, transformSync } from "esbuild";

/** V8 keeps the source text for as long as Pi runs. */
const OUTPUT = { target: "node22", minify: true };

const STRING = String.raw`(?:"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*')`;
/** Only tests read the example of a rule for a label or a secret, and the name before it. There are hundreds. */
const EXAMPLE = new RegExp(
	String.raw`\b(?:name: ${STRING},\s*)?example: (?:${STRING},|\[(?:\s*${STRING},?)+\s*\],?)`,
	"g",
);
const withoutExamples: Plugin = {
	name: "without-examples",
	setup: ({ onLoad }) =>
		onLoad({ filter: /labels.tables.|src.secrets./ }, ({ path }) => ({
			contents: readFileSync(path, "utf8").replace(EXAMPLE, ""),
			loader: "ts",
		})),
};

const { name: packageName, peerDependencies } = JSON.parse(readFileSync("package.json", "utf8"));
const { outputFiles, metafile } = await build({
	...OUTPUT,
	entryPoints: ["src/index.ts"],
	external: Object.keys(peerDependencies),
	bundle: true,
	splitting: true,
	platform: "node",
	format: "esm",
	outdir: "dist",
	plugins: [withoutExamples],
	metafile: true,
	write: false,
});

const atStart = new Set(["dist/index.js"]);
for (const chunk of atStart)
	for (const { path, kind } of metafile.outputs[chunk]?.imports ?? [])
		if (kind === "import-statement") atStart.add(path);
const { start = [], later = [] } = Object.groupBy(outputFiles, ({ path }) =>
	atStart.has(`dist/${basename(path)}`) ? "start" : "later",
);
const imported = Object.values(metafile.outputs).flatMap(({ imports }) => imports.filter(({ external }) => external));
const fromPi = [...new Set(imported.map(({ path }) => path))].filter((name) => !isBuiltin(name));

rmSync("dist", { recursive: true, force: true });
mkdirSync("dist");
writeFileSync("dist/index.js", entry(writeBundle("start", start), writeBundle("later", later), fromPi));
writeFileSync("dist/LIBRARY-LICENSES.txt", licensesOf(Object.keys(metafile.inputs)));

/** A bundle maps each chunk's name to a function that makes a new copy of it, so that /reload starts afresh. */
function writeBundle(name: string, chunks: OutputFile[]): string {
	const functions = chunks.map(({ path, text }) => {
		const { code } = transformSync(text, { ...OUTPUT, format: "cjs", supported: { "dynamic-import": false } });
		// The brackets have V8 compile the function at once, which puts it in the cache.
		return `"./${basename(path)}": (function (require, module = {}) {${code}return module.exports; }),\n`;
	});
	const bundle = withoutWideCharacters(`module.exports = {\n${functions.join("")}};\n`);
	// Node loads a path only once, so an updated bundle needs a new name for /reload to find it.
	const fileName = `${name}-${createHash("sha256").update(bundle).digest("hex").slice(0, 12)}.cjs`;
	writeFileSync(join("dist", fileName), bundle);
	return `./${fileName}`;
}

/** One wide character doubles the size at which V8 keeps a source text. esbuild leaves those in patterns. */
function withoutWideCharacters(code: string): string {
	return code.replace(/[\u0080-\uffff]/g, (wide) => `\\u${wide.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

function entry(startFile: string, laterFile: string, modules: string[]): string {
	return `const loadBundle = process.getBuiltinModule("node:module").createRequire(import.meta.url);
const loaded = {
${modules.map((name) => `\t"${name}": await import("${name}"),`).join("\n")}
};
const start = loadBundle("${startFile}");
function later() {
	try {
		return loadBundle("${laterFile}");
	} catch (error) {
		if (error.code !== "MODULE_NOT_FOUND") throw error;
		throw new Error("${packageName} was updated or removed after Pi started, so Pi needs a /reload.");
	}
}
function load(name) {
	loaded[name] ??= process.getBuiltinModule(name) ?? (start[name] ?? later()[name])(load);
	return loaded[name];
}
export default load("./index.js").default;
`;
}

function licensesOf(inputs: string[]): string {
	const libraries = new Set(inputs.flatMap((path) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path) ?? []));
	const notices = [...libraries].map((directory) => {
		const { name, version } = JSON.parse(readFileSync(join(directory, "package.json"), "utf8"));
		const [file] = globSync("{LICENSE,license}*", { cwd: directory });
		if (!file) throw new Error(`${name} has no licence file to ship with its code`);
		return `${name} ${version}\n\n${readFileSync(join(directory, file), "utf8").trim()}\n`;
	});
	return notices.join("\n---\n\n");
}
