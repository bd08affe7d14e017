import type { Sample } from "./samples.ts";

/** The places, as `file:line`, that an answer of tokensave_impact lists. It reads the text, as a model would. */
export function readAnswer(text: string) {
	const places = { certain: new Set<string>(), possible: new Set<string>() };
	let group: Set<string> | undefined;
	let file = "";
	for (const line of text.split("\n")) {
		const use = /^ ?(\d+) /.exec(line);
		const path = /^(\S+\.\w+)((?: (?:line|import|doc link) [\d,]+;?)*)$/.exec(line);
		if (line.startsWith("Uses of ")) group = places.certain;
		else if (line.startsWith("Possible uses of ")) group = places.possible;
		else if (use) group?.add(`${file}:${use[1]}`);
		else if (path) {
			file = path[1];
			for (const number of path[2].match(/\d+/g) ?? []) group?.add(`${file}:${number}`);
		}
	}
	return places;
}

/** Only `compiled` files can be judged. */
export function scoreAnswer(text: string, { edits, references = [] }: Sample, compiled: Set<string>) {
	const { certain, possible } = readAnswer(text);
	const right = new Set([...edits, ...references]);
	const judged = [...certain].filter((place) => compiled.has(place.replace(/:\d+$/, "")));
	return {
		edits,
		missed: edits.filter((place) => !certain.has(place) && !possible.has(place)),
		proven: edits.filter((place) => certain.has(place)),
		certain: judged,
		wrong: judged.filter((place) => !right.has(place)),
		possible: [...possible],
	};
}
