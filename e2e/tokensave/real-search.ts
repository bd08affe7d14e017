// Compares the answer that replaced a search with what the real program prints.
import { spawnSync } from "node:child_process";
import { relative, resolve } from "node:path";
import type { Sandbox } from "../support/sandbox.ts";

/** Makes both programs print `path:line:text`. */
const NUMBERED = 'rg() { command rg -nH "$@"; }; grep() { command grep -nHI "$@"; }; egrep() { grep -E "$@"; }';
const CODE = /\.(py|[cm]?[jt]sx?|rs|go|java)$/;

/** Runs a command that is known to be only a search. */
export function runSearch({ project, home }: Sandbox, command: string) {
	const env = { PATH: process.env.PATH, HOME: home, LC_ALL: "C.UTF-8" };
	return spawnSync("bash", ["-c", command], {
		cwd: project,
		env,
		stdio: ["ignore", "pipe", "ignore"],
	}).stdout.toString();
}

/** The lines of code that a search prints, as `path:line text`, or the paths that `find` prints. */
export function realMatches(sandbox: Sandbox, command: string) {
	const { project } = sandbox;
	const lines = runSearch(sandbox, `${NUMBERED}\n${command}\necho; pwd`).split(/\r?\n/).filter(Boolean);
	const cwd = lines.pop() ?? project;
	return lines.flatMap((line) => {
		const [, file = line, number, text] = /^(.*?):(\d+):(.*)/.exec(line) ?? [];
		const path = relative(project, resolve(cwd, file));
		if (number === undefined) return path;
		return CODE.test(path) ? `${path}:${number} ${text.replace("\ufeff", "").trim()}` : [];
	});
}

/** The same form of what an answer lists. A line's text may come after the name of the definition around it. */
function answeredMatches(answer: string) {
	const listed = answer.split("\n");
	let file = "";
	return listed.flatMap((line) => {
		const [, number, text] = /^ ?(\d+)(?:-\d+)? (.*)/.exec(line) ?? [];
		if (number !== undefined) return [`${file}:${number} ${text}`, `${file}:${number} ${text.replace(/^\S+: /, "")}`];
		file = line;
		return line;
	});
}

export function missingFrom(answer: string, matches: string[]) {
	const answered = new Set(answeredMatches(answer));
	return matches.filter((match) => !answered.has(match));
}
