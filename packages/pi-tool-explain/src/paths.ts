/** Shortens paths for display. Nothing here reads the disk, so a link is never followed. */

/** The directories that paths are shown relative to. Both are absolute. */
export interface Place {
	/** The project: the directory in which Pi runs its tools. */
	cwd: string;
	home: string;
}

/** What may stand just before and just after a path in a command or a message. */
const BEFORE_PATH = new Set(" \t\n\"'`=([{<>,;&");
const AFTER_PATH = new Set(" \t\n\"'`)]}<>,;:|&");
const FILE_URL = "file://";

/** A path relative to the project if it is inside it, else from `~` if it is in the home directory, else unchanged. */
export function relativePath(path: string, place: Place): string {
	for (const directory of spellingsOfProject(place)) {
		const inside = pathBelow(directory, path);
		if (inside !== undefined) return needsDot(inside) ? `./${inside}` : inside || ".";
	}
	const inHome = pathBelow(withoutTrailingSeparator(place.home), path);
	if (inHome === undefined) return path;
	return inHome ? `~/${inHome}` : "~";
}

/** Does what `relativePath` does to every path in a text, such as an error line. */
export function shortenPaths(text: string, place: Place): string {
	const relative = spellingsOfProject(place).reduce((rest, directory) => replaceDirectory(rest, directory, "."), text);
	return replaceDirectory(relative, withoutTrailingSeparator(place.home), "~");
}

/** The path with a leading `~` written out, as a shell would. */
export function expandHome(path: string, { home }: Place): string {
	return path.replace(/^~(?=\/|$)/, () => home);
}

function spellingsOfProject({ cwd, home }: Place): string[] {
	const project = withoutTrailingSeparator(cwd);
	const inHome = pathBelow(withoutTrailingSeparator(home), project);
	return inHome ? [project, `~/${inHome}`] : [project];
}

function pathBelow(directory: string, path: string): string | undefined {
	// The root directory is empty by now. A path is clearer with its leading slash, so it keeps it.
	if (directory === "" || !path.startsWith(directory)) return undefined;
	const rest = path.slice(directory.length);
	return rest === "" || isSeparator(rest[0]) ? rest.replace(/^[/\\]+/, "") : undefined;
}

function replaceDirectory(text: string, directory: string, name: "." | "~"): string {
	if (directory === "") return text;
	let result = "";
	let copied = 0;
	for (let at = text.indexOf(directory); at >= 0; at = text.indexOf(directory, at + directory.length)) {
		const start = text.endsWith(FILE_URL, at) ? at - FILE_URL.length : at;
		const end = at + directory.length;
		const startsPath = start === 0 || BEFORE_PATH.has(text.charAt(start - 1));
		const endsName = end === text.length || isSeparator(text[end]) || AFTER_PATH.has(text.charAt(end));
		if (!startsPath || !endsName) continue;
		const next = text.charAt(end + 1);
		const hasName = isSeparator(text[end]) && next !== "" && !AFTER_PATH.has(next) && !needsDot(next);
		const dropsDirectory = name === "." && hasName;
		result += text.slice(copied, start) + (dropsDirectory ? "" : name);
		copied = dropsDirectory ? end + 1 : end;
	}
	return result + text.slice(copied);
}

/** Without `./` in front, such a path would read as a flag, the home directory, the root or a variable's whole value. */
function needsDot(path: string): boolean {
	return /^[-~/\\$]/.test(path);
}

function isSeparator(character: string | undefined): boolean {
	return character === "/" || character === "\\";
}

function withoutTrailingSeparator(directory: string): string {
	return isSeparator(directory.at(-1)) ? directory.slice(0, -1) : directory;
}
