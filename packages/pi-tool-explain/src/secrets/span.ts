/** A part of a text: `end` is the index after its last character. */
export interface Span {
	start: number;
	end: number;
}

/** The same characters, as spans in order that neither overlap nor touch. */
export function mergeSpans(spans: Span[]): Span[] {
	const merged: Span[] = [];
	for (const { start, end } of spans.toSorted((a, b) => a.start - b.start)) {
		const last = merged.at(-1);
		if (last && start <= last.end) last.end = Math.max(last.end, end);
		else if (start < end) merged.push({ start, end });
	}
	return merged;
}

export function textsAt(text: string, spans: Span[]): string[] {
	return spans.map(({ start, end }) => text.slice(start, end));
}
