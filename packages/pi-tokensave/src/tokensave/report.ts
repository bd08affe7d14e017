// Reads what TokenSave writes to stderr. Its wording may change, so no answer depends on understanding it.
import { withoutEscapes } from "@stagefright5/pi-extension-utils/text";
import { reportsCorruption, TokenSaveError } from "./errors.ts";

export interface Counts {
	added: number;
	modified: number;
	removed: number;
}

const SIGNS_OF_ANOTHER_SYNC = [
	"another sync is already in progress",
	"could not reclaim lockfile",
	"database is locked",
];
const MAX_CAUSE_LENGTH = 300;

/** The files that an incremental sync dealt with. */
export function readCounts(stderr: string): Counts | undefined {
	const found = /\b(\d+) added, (\d+) modified, (\d+) removed/.exec(stderr);
	return found ? { added: Number(found[1]), modified: Number(found[2]), removed: Number(found[3]) } : undefined;
}

/** The text beside the last spinner frame in a piece of stderr, less a counter that TokenSave has cut: `…/260] `. */
export function readProgress(chunk: string): string | undefined {
	return plainLines(chunk)
		.findLast((line) => /^[⠀-⣿] /.test(line))
		?.replace(/^. (…\S*\] )?/, "");
}

/** The fault behind a run that did not exit with 0. */
export function readFailure(stderr: string, code: number | null, signal: string | null): TokenSaveError {
	if (signal) return new TokenSaveError("killed", signal);
	const lines = plainLines(stderr);
	const text = lines.join("\n");
	if (SIGNS_OF_ANOTHER_SYNC.some((sign) => text.includes(sign)))
		return new TokenSaveError("busy", "another process is syncing it");
	if (reportsCorruption(text)) return new TokenSaveError("corrupt");
	if (/no TokenSave (index|database) found/.test(text)) return new TokenSaveError("no-index");
	const cause = lines.find((line) => /^error\b/i.test(line)) ?? lines.at(-1) ?? `exit code ${code}`;
	return new TokenSaveError("failed", cause.replace(/^error: |\.$/gi, "").slice(0, MAX_CAUSE_LENGTH));
}

function plainLines(stderr: string): string[] {
	return withoutEscapes(stderr)
		.split(/[\r\n]/)
		.map((line) => line.replace(/\p{Cc}/gu, " ").trim())
		.filter(Boolean);
}
