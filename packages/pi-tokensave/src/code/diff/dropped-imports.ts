// Finds the lines that still use a name whose import was taken out of their file.

import { forEachInSlices } from "../../files/slices.ts";
import type { Import } from "../imports/style.ts";
import { Resolver } from "../uses/resolver.ts";
import { offsetsOf, type SourceFile } from "../uses/source-file.ts";
import { Sources, styleOf } from "../uses/sources.ts";
import { receiverEnd } from "../uses/syntax.ts";
import type { Use } from "../uses.ts";
import type { Versions } from "./versions.ts";

/** What follows the name of a key or a named argument. */
const AFTER_KEY = /\??:(?![:=])| ?=(?![=>])/y;
/** What follows the name of an attribute in JSX. */
const AFTER_ATTRIBUTE = /=["'{]/y;

/** Each is only possible, because the name may also be built in, as `URL` and `range` are. */
export async function findUsesOfDroppedImports({ before, now, oldLines }: Versions): Promise<Use[]> {
	const [oldSources, resolver] = [new Sources(before.files), new Resolver(new Sources(now.files))];
	const uses: Use[] = [];
	await forEachInSlices(oldLines.keys(), now.signal, (path) => {
		const [oldFile, file] = [oldSources.open(path), resolver.sources.open(path)];
		if (!oldFile || !file) return;
		// A new `*` may bring in any of the names.
		if (resolver.sources.importsNamed(file, "*").length > oldSources.importsNamed(oldFile, "*").length) return;
		const kept = new Set(neededImports(resolver.sources, file).map(({ local }) => local));
		const opened = new Set(resolver.sources.importsNamed(file, "*").map(({ module }) => module));
		const dropped = neededImports(oldSources, oldFile).filter(
			({ local, module }) => !kept.has(local) && !opened.has(module),
		);
		const found = [...new Set(dropped.map(({ local }) => local))].flatMap((word) =>
			offsetsOf(word, file.code)
				.filter((start) => isUndefinedAt(resolver, file, start, word))
				.map((start) => ({ word, line: file.lineAt(start) })),
		);
		const byLine = new Map(found.sort((a, b) => a.line - b.line).map(({ word, line }) => [line, word]));
		for (const [line, word] of byLine) uses.push({ file: path, line, text: file.lines[line - 1] ?? "", word });
	});
	return uses;
}

/** The imports without which the file's own code would lack a name. Rust knows a crate without its `use`. */
function neededImports(sources: Sources, file: SourceFile): Import[] {
	const { keepsExportsApart, hasRelativePaths } = styleOf(file);
	return sources.importsOf(file).filter(({ local, module, isPassedOn }) => {
		const isCrate = hasRelativePaths && local === module;
		return local !== "*" && local !== "_" && !isCrate && !(isPassedOn && keepsExportsApart);
	});
}

function isUndefinedAt(resolver: Resolver, file: SourceFile, start: number, word: string): boolean {
	const end = start + word.length;
	const previous = file.endBefore(start);
	const startsItem = "{(,;".includes(file.code[previous - 1] ?? "-") || file.lineAt(previous) < file.lineAt(start);
	const isKey = (startsItem && file.matchAt(AFTER_KEY, end)) || file.matchAt(AFTER_ATTRIBUTE, end);
	if (isKey || receiverEnd(file, start) !== undefined || file.definedAt(start).length > 0) return false;
	// A longer path can start with the name, as in `import a.b` or `shop\Cart`.
	if (resolver.sources.importsAt(file, start).length > 0 || "\\$".includes(file.code[start - 1] ?? "-")) return false;
	return resolver.lookUp(file, start, word) === undefined;
}
