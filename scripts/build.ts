/**
 * Builds the package in the current directory into `dist`, with its libraries inlined.
 *
 * Pi rewrites with Babel each file that imports one of Pi's own modules, which takes a second for a large one. So only a
 * small entry imports them. It hands them to the bundle, which Node loads as it is and keeps in its compile cache.
 */
import { createHash } from "node:crypto";
import { globSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { isBuiltin } from "node:module";
import { join } from "node:path";
import { buildSync } from "esbuild";

/**
 * Each call makes a new copy of the extension, so that /reload starts afresh. The brackets have V8 compile the function
 * at once, which puts it in the cache. write-file-atomic reads `__filename`.
 */
const BUNDLE_START = "export default (function (require) { const module = {}, __filename = import.meta.filename;";
const BUNDLE_END = "return module.exports.default; });";

const { peerDependencies } = JSON.parse(readFileSync("package.json", "utf8"));
const { outputFiles, metafile } = buildSync({
	entryPoints: ["src/index.ts"],
	external: Object.keys(peerDependencies),
	// One file, so that an update during a session cannot take away a part that is yet to be loaded.
	bundle: true,
	platform: "node",
	target: "node22",
	format: "cjs",
	supported: { "dynamic-import": false },
	// V8 keeps the source text for as long as Pi runs.
	minify: true,
	banner: { js: BUNDLE_START },
	footer: { js: BUNDLE_END },
	metafile: true,
	write: false,
});

const bundle = withoutWideCharacters(outputFiles.map(({ text }) => text).join(""));
// Node loads a path only once, so an updated bundle needs a new name for /reload to find it.
const bundleName = `bundle-${createHash("sha256").update(bundle).digest("hex").slice(0, 12)}.mjs`;
const imported = Object.values(metafile.outputs).flatMap(({ imports }) => imports.map(({ path }) => path));
const fromPi = [...new Set(imported)].filter((name) => !isBuiltin(name));

rmSync("dist", { recursive: true, force: true });
mkdirSync("dist");
writeFileSync(join("dist", bundleName), bundle);
writeFileSync("dist/index.js", entry(bundleName, fromPi));
writeFileSync("dist/LIBRARY-LICENSES.txt", licensesOf(Object.keys(metafile.inputs)));

/** One wide character doubles the size at which V8 keeps a source text. esbuild leaves those in patterns. */
function withoutWideCharacters(code: string): string {
	return code.replace(/[\u0080-\uffff]/g, (wide) => `\\u${wide.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

function entry(bundleName: string, modules: string[]): string {
	return [
		`import createExtension from "./${bundleName}";`,
		"const fromPi = {",
		...modules.map((name) => `\t"${name}": await import("${name}"),`),
		"};",
		"export default createExtension((name) => fromPi[name] ?? process.getBuiltinModule(name));\n",
	].join("\n");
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
