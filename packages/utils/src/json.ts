/** V8 gives a position with every syntax error but these two. The first quotes the text in its place. */
const BAD_TOKEN = / is not valid JSON$/;
const CUT_SHORT = "Unexpected end of JSON input";

/** `JSON.parse`, with a line and a column in every syntax error and nothing of the text but one safe character. */
export function parseJson(text: string): unknown {
	try {
		return JSON.parse(text);
	} catch (error) {
		const { message } = error as Error;
		if (message === CUT_SHORT) throw new SyntaxError(`${message} at ${place(text, text.trimEnd().length)}`);
		if (!BAD_TOKEN.test(message)) throw error;
		const offset = badTokenOffset(text);
		const [character = ""] = text.slice(offset);
		throw new SyntaxError(`Unexpected token '${character.replace(/\p{Cc}/u, "?")}' in JSON at ${place(text, offset)}`);
	}
}

/** Bisects: the token is the last character of the shortest start of the text that has the same fault. */
function badTokenOffset(text: string): number {
	let [without, within] = [0, text.length];
	while (within - without > 1) {
		const middle = Math.floor((without + within) / 2);
		if (hasBadToken(text.slice(0, middle))) within = middle;
		else without = middle;
	}
	return without;
}

function hasBadToken(text: string): boolean {
	try {
		JSON.parse(text);
		return false;
	} catch (error) {
		return BAD_TOKEN.test((error as Error).message);
	}
}

function place(text: string, offset: number): string {
	const lines = text.slice(0, offset).split("\n");
	return `line ${lines.length} column ${(lines.at(-1)?.length ?? 0) + 1}`;
}
