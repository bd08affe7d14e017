import type { Sample } from "./samples.ts";

/** The places, as `file:line`, that an answer of tokensave_impact lists. It reads the text, as a model would. */
function readAnswer(text: string) {
	const places = { certain: new Set<string>(), possible: new Set<string>() };
	let group: Set<string> | undefined;
	let file = "";
	for (const line of text.split("\n")) {
		const use = /^ ?([\d,]+) /.exec(line);
		const path = /^(\S+\.\w+)((?: (?:line|import|doc link) [\d,]+;?)*)$/.exec(line);
		if (line.startsWith("Uses of ")) group = places.certain;
		else if (line.startsWith("Possible uses of ")) group = places.possible;
		else if (/^(?:Possible uses in |Namesakes\b)/.test(line)) group = undefined;
		else if (use) for (const number of use[1].split(",")) group?.add(`${file}:${number}`);
		else if (path) {
			file = path[1];
			for (const number of path[2].match(/\d+/g) ?? []) group?.add(`${file}:${number}`);
		}
	}
	return places;
}

export function scoreAnswer(text: string, sample: Sample, compiled: Set<string>) {
	const { certain, possible } = readAnswer(text);
	return score(certain, possible, sample, compiled);
}

/** rg does not say which of its lines are uses, so all count as certain. */
export function scoreRipgrep(output: string, sample: Sample, compiled: Set<string>) {
	return score(new Set(output.match(/^[^:\n]+:\d+/gm)), new Set(), sample, compiled);
}

/** Only lines in `compiled` files can be judged wrong. */
function score(certain: Set<string>, possible: Set<string>, { edits, references = [] }: Sample, compiled: Set<string>) {
	const right = new Set([...edits, ...references]);
	const judged = [...certain].filter((place) => compiled.has(place.replace(/:\d+$/, "")));
	return {
		edits,
		missed: edits.filter((place) => !certain.has(place) && !possible.has(place)),
		certain: judged,
		wrong: judged.filter((place) => !right.has(place)),
	};
}
