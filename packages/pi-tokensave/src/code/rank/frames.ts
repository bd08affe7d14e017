// Finds the places that a stack trace or a compiler's message names, and the project's files that they mean.

import { posix } from "node:path";

export interface Frame {
	/** As the trace gives it, with forward slashes. It may come from another machine. */
	path: string;
	line: number;
}

const MAX_FRAMES = 100;
/** Many packages have a `lib/utils.js`, but a longer path in common is no accident. */
const SURE_SEGMENTS = 3;
/** A file, then its line as in `a.js:3`, `a.py", line 3`, `a.cs:line 3`, `a.php on line 3` or `a.ts(3,7)`. */
const PLACE = /(?<![^\s"'`(<[=])([^\s"'`()<>=]{1,500}?\.[a-zA-Z]\w{0,9})(?::|", line |:line | on line |\()(\d+)/g;
/** `at com.shop.Cart.total(Cart.java:12)` names its directories by the package. */
const JVM_PACKAGE = /\bat (?:\S*\/)?((?:[a-z_]\w*\.)+)[A-Z][^\s(]*\($/;
/** What follows one of these is the path of an installed package or of the language's own library. */
const INSTALLED =
	/^.*(?:(?:^|\/)(?:site-packages|dist-packages|node_modules|gems|vendor|pkg\/mod|registry\/src|rustc|go\/src|lib\/(?:python[\d.]*|ruby))\/|node:)/;

/** Innermost first, and the root cause before what it caused. */
export function readFrames(text: string): Frame[] {
	const frames = text
		.split(/\bCaused by:/)
		.reverse()
		.flatMap((part) => [...part.matchAll(PLACE)])
		.map(({ 1: path = "", 2: line, index, input }) => {
			const directories = JVM_PACKAGE.exec(input.slice(Math.max(0, index - 300), index))?.[1]?.replaceAll(".", "/");
			return { path: (directories ?? "") + path.replaceAll("\\", "/"), line: Number(line) };
		});
	const isInnermostLast = text.includes('", line ');
	return (isInnermostLast ? frames.reverse() : frames).slice(0, MAX_FRAMES);
}

/** The frames that lie in the project, with its own paths. `projectName` is the name of its root directory. */
export function framesInProject(frames: Frame[], files: string[], projectName: string): Frame[] {
	if (frames.length === 0) return [];
	const byName = Map.groupBy(files, (file) => file.slice(file.lastIndexOf("/") + 1));
	return frames.flatMap(({ path, line }) => {
		const given = path.split("/").filter((segment) => segment !== "" && segment !== ".");
		const installed = INSTALLED.test(path) ? path.replace(INSTALLED, "") : undefined;
		// The trace may come from an installed copy of this very project, as in `cobra@v1.10.2/command.go`.
		const isOurCopy = given.some((segment) => segment.replace(/[@-]v?\d.*/, "") === projectName);
		const fits = (byName.get(posix.basename(path)) ?? [])
			.map((file) => ({ file, shared: sharedEnding(given, file.split("/")) }))
			.filter(({ file, shared }) =>
				installed !== undefined && !isOurCopy && shared < SURE_SEGMENTS
					? installed.includes("/") && `/${file}`.endsWith(`/${installed}`)
					: shared >= Math.min(2, given.length, file.split("/").length),
			)
			.sort((a, b) => b.shared - a.shared || a.file.length - b.file.length);
		return fits[0] ? [{ path: fits[0].file, line }] : [];
	});
}

function sharedEnding(a: string[], b: string[]): number {
	let shared = 0;
	while (shared < Math.min(a.length, b.length) && a.at(-1 - shared) === b.at(-1 - shared)) shared++;
	return shared;
}
