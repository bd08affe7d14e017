/** The most characters in an answer about one thing. */
export const MAX_ANSWER = 8000;

/** Together they stay under the 50 KB that Pi's own read gives. */
const MOST_SHARES = 6;

/** The budget for several names or places. What is cut costs the model another call, so each piece adds room. */
export function budgetFor(pieces: number): number {
	return MAX_ANSWER * Math.min(Math.max(pieces, 1), MOST_SHARES);
}

/** A part of an answer that can be cut from its end. A plain string in its place is never cut. */
export interface Section {
	/** Shown above the items, unless there are none. */
	heading?: string;
	/** The most useful first. An item may have several lines, and is shown whole or not at all. */
	items: string[];
	/** The line that ends the section when only `shown` items fit. It should give the call for the rest. */
	whenCut(shown: number): string;
	/** An extra gets only the room that the other sections leave. */
	isExtra?: boolean;
}

export type Part = string | Section;

/** Joins the parts into lines. Nothing is cut while all of it fits, and then the longest sections are cut first. */
export function fit(parts: Part[], budget = MAX_ANSWER): string {
	const wanted = parts.filter((part) => (typeof part === "string" ? part !== "" : part.items.length > 0));
	const sections = wanted.filter((part) => typeof part !== "string");
	// Each section is sure of its shortest form, which is its heading and the note that it was cut.
	const texts = new Map(sections.map((section) => [section, cutTo(section, 0)]));
	const textOf = (part: Part): string => (typeof part === "string" ? part : (texts.get(part) ?? ""));
	const whole = (): string => wanted.map(textOf).join("\n");

	for (const group of [sections.filter(({ isExtra }) => !isExtra), sections.filter(({ isExtra }) => isExtra)]) {
		let spare = budget - whole().length;
		const shortestFirst = group
			.map((section) => ({ section, needs: uncut(section).length - textOf(section).length }))
			.sort((a, b) => a.needs - b.needs);
		for (const [done, { section }] of shortestFirst.entries()) {
			const before = textOf(section).length;
			texts.set(section, cutTo(section, before + Math.floor(spare / (group.length - done))));
			spare -= textOf(section).length - before;
		}
	}
	return withinBudget(whole(), budget).toWellFormed();
}

/** A section with only the first `items` of `total`. It ends as a cut one does, even where there is room for more. */
export function firstOf(total: number, items: string[], whenCut: Section["whenCut"]): Section {
	return { items: total > items.length ? [...items, whenCut(items.length)] : items, whenCut };
}

export function clip(text: string, length: number): string {
	return text.length > length ? `${text.slice(0, length)}…` : text;
}

function uncut({ heading, items }: Section): string {
	return (heading === undefined ? items : [heading, ...items]).join("\n");
}

/** As much of a section as fits in `room`, or else its shortest form. */
function cutTo(section: Section, room: number): string {
	const whole = uncut(section);
	if (whole.length <= room) return whole;
	const cut = (shown: number): string =>
		uncut({ ...section, items: [...section.items.slice(0, shown), section.whenCut(shown)] });
	let used = section.heading?.length ?? 0;
	let shown = section.items.findIndex((item) => {
		used += item.length + 1;
		return used > room;
	});
	while (shown > 0 && cut(shown).length > room) shown--;
	const text = cut(Math.max(shown, 0));
	return text.length < whole.length ? text : whole;
}

/** The last resort, for when the parts that cannot be cut are too long by themselves. */
function withinBudget(text: string, budget: number): string {
	if (text.length <= budget) return text;
	const note = "… The answer was cut. Ask for less at once.";
	return text.slice(0, text.lastIndexOf("\n", budget - note.length - 1) + 1) + note;
}
