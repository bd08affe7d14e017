import type { Sample } from "./truth.ts";

/** Whether the first place in one of our answers is the definition, and starts no more than its decorators above it. */
export function isFirst(answer: string, { file, line }: Sample) {
	const [, path, start, end = start] = /^(\S+):(?:\n )?(\d+)(?:-(\d+))?/m.exec(answer) ?? [];
	return path === file && Number(start) <= line && line <= Number(end) && line - Number(start) < 10;
}

/**
 * How many true call sites an answer of `tokensave_symbol` shows by file and line, and how many more it only counts.
 * A site is counted only while the answer's own figures leave room for it: a file's `+N more`, or the part of the
 * total that lies in files not shown.
 */
export function coverage(answer: string, { calls }: Sample) {
	const [, totals = "", list = ""] = /^Uses \((.*)\):\n((?:\S+: .*\n?)*)/m.exec(answer) ?? [];
	const shown = new Set<string>();
	const room = new Map<string, number>();
	let elsewhere = (totals.match(/\d+/g) ?? []).reduce((sum, amount) => sum + Number(amount), 0);
	for (const [, file, entries, more = 0] of list.matchAll(/^(\S+): (.*?)(?: \+(\d+) more)?$/gm)) {
		const lines = entries.match(/(?<= )\d+(?=[,;]|$)/g) ?? [];
		for (const line of lines) shown.add(`${file}:${line}`);
		room.set(file, Number(more));
		elsewhere -= lines.length + Number(more);
	}
	const missed = calls.filter((site) => {
		if (shown.has(site)) return false;
		const file = site.slice(0, site.lastIndexOf(":"));
		const left = room.get(file);
		if (left === undefined) return elsewhere-- <= 0;
		room.set(file, left - 1);
		return left <= 0;
	});
	return { shown: calls.filter((site) => shown.has(site)).length, covered: calls.length - missed.length };
}

/** The same two scores for TokenSave's own JSON, as a plain wrapper would pass it on. */
export function scorePlain(found: string, callers: string, { file, line, calls }: Sample) {
	const [first] = JSON.parse(found).matches;
	const groups: { callers?: { file: string; lines: number[] }[] }[] =
		(callers.startsWith("{") && JSON.parse(callers).matches) || [];
	const sites = groups
		.flatMap((group) => group.callers ?? [])
		.flatMap((caller) => caller.lines.map((at) => `${caller.file}:${at}`));
	return {
		first: first?.file === file && Math.abs(first.line - line) < 10,
		covered: calls.filter((site) => sites.includes(site)).length,
	};
}
