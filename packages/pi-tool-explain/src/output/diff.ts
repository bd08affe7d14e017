/** Measures a diff, from git's own total or by counting the lines of a whole patch. */
import { count } from "@stagefright5/pi-extension-utils/text";
import { numberBefore } from "./reader.ts";

const GIT_TOTAL = /^ \d+ files? changed(?:, \d+ \w+\([+-]\))*$/gm;
const HUNK = /^@@ -\d+(?:,(\d+))? \+\d+(?:,(\d+))? @@/;
const PLAIN_HUNK = /^\d+(?:,\d+)?[acd]\d+(?:,\d+)?$/;

/** The size that git states, if it states exactly one. */
export function statedDiffSize(text: string): string | undefined {
	const [total, ...others] = text.match(GIT_TOTAL) ?? [];
	if (total === undefined || others.length > 0) return undefined;
	return size(numberBefore("insertion", total), numberBefore("deletion", total), numberBefore("file", total));
}

/** `lines` must be a whole diff. Undefined for a form that is not known, such as a word diff or that of a merge. */
export function countedDiffSize(lines: string[]): string | undefined {
	const starting = (start: string): number => lines.filter((line) => line.startsWith(start)).length;
	if (PLAIN_HUNK.test(lines[0] ?? "")) return size(starting(">"), starting("<"), 1);
	if (starting("@@@") > 0 || starting("commit ") > 1) return undefined;
	let [added, removed, oldLeft, newLeft, files] = [0, 0, 0, 0, 0];
	// A hunk states its length, which tells a removed `-- comment` from the header of the next file.
	for (const line of lines) {
		if (oldLeft > 0 || newLeft > 0) {
			const mark = line.charAt(0);
			if (mark === "\\") continue;
			if (!"+- ".includes(mark)) return undefined;
			if (mark === "+") added++;
			else oldLeft--;
			if (mark === "-") removed++;
			else newLeft--;
			continue;
		}
		if (line.startsWith("+++ ")) files++;
		const hunk = HUNK.exec(line);
		if (hunk) [oldLeft, newLeft] = [Number(hunk[1] ?? 1), Number(hunk[2] ?? 1)];
	}
	if (added + removed === 0 || oldLeft !== 0 || newLeft !== 0) return undefined;
	return size(added, removed, Math.max(files, starting("diff --git ")));
}

function size(added: number, removed: number, files: number): string {
	return `+${added} −${removed}${files > 1 ? ` in ${count(files, "file")}` : ""}`;
}
