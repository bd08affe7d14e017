import { stripVTControlCharacters } from "node:util";
import { count } from "../count.ts";
import { TokenSaveError } from "./errors.ts";
import type { Answer } from "./queries.ts";

export type Counts =
	| { kind: "full"; files: number; nodes: number; edges: number }
	| { kind: "incremental"; added: number; modified: number; removed: number };

/** What a finished `init` or `sync --doctor` wrote to stderr. `touched` is empty after a full pass. */
export function readReport(stderr: string): { counts: Counts; touched: string[] } {
	const text = stripVTControlCharacters(stderr);
	const touched = [...text.matchAll(/^ {2}[+~-] (.+)$/gm)].map(([, file = ""]) => file);
	const incremental = /✔ sync done — (\d+) added, (\d+) modified, (\d+) removed/.exec(text);
	const full = /✔ indexing done — (\d+) files, (\d+) nodes, (\d+) edges/.exec(text);
	const [, first = 0, second = 0, third = 0] = (incremental ?? full ?? []).map(Number);
	if (incremental) return { counts: { kind: "incremental", added: first, modified: second, removed: third }, touched };
	if (full) return { counts: { kind: "full", files: first, nodes: second, edges: third }, touched: [] };
	throw new TokenSaveError("unknown-output", "sync");
}

export function describeCounts(counts: Counts): string {
	return counts.kind === "full"
		? `${count(counts.files, "file")}, ${count(counts.nodes, "node")}, ${count(counts.edges, "edge")}`
		: `${counts.added} added, ${counts.modified} modified, ${counts.removed} removed`;
}

export function describeSize({ file_count, node_count, edge_count }: Answer<"status">): string {
	return describeCounts({ kind: "full", files: file_count, nodes: node_count, edges: edge_count });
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
	if (/another sync is already in progress|could not reclaim lockfile|database is locked/.test(text))
		return new TokenSaveError("busy", "another process is syncing it");
	if (/file is not a database|disk image is malformed/.test(text)) return new TokenSaveError("corrupt");
	if (/no TokenSave (index|database) found/.test(text)) return new TokenSaveError("no-index");
	const cause = lines.find((line) => /^error\b/i.test(line)) ?? lines.at(-1) ?? `exit code ${code}`;
	return new TokenSaveError("failed", cause.replace(/^error: |\.$/gi, "").slice(0, 300));
}

function plainLines(stderr: string): string[] {
	return stripVTControlCharacters(stderr)
		.split(/[\r\n]/)
		.map((line) => line.replace(/\p{Cc}/gu, " ").trim())
		.filter(Boolean);
}
