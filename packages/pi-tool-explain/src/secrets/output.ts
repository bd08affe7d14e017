/** Masks the secrets in a line of output that only its command, or the lines before it, give away. */
import { secretFilesIn } from "./files.ts";
import { findSecrets, MASK, maskForRequest } from "./mask.ts";

/** Enough for the whole of a private key. */
const CONTEXT_LENGTH = 4096;
/** A shorter value is too likely to stand in the line by chance. */
const SHORTEST_VALUE = 6;

export function maskInContext(line: string, command: string, output: string): string {
	const start = command.slice(0, CONTEXT_LENGTH);
	const values = [...secretsIn(start, 0), ...secretsByPlace(line, output)]
		.flatMap((secret) => secret.split("\n"))
		.map((value) => value.trim().replace(/^["']|["']$/g, ""))
		.filter((value) => value.length >= SHORTEST_VALUE);
	const masked = values.reduce((text, value) => text.replaceAll(value, MASK), line);
	// What is printed of a secret file seldom has a telling name.
	return secretFilesIn(start).length > 0 ? maskForRequest(masked) : masked;
}

/** Such as the last line of a private key. */
function secretsByPlace(line: string, output: string): string[] {
	const position = output.lastIndexOf(line);
	if (position < 0) return [];
	const before = output.slice(Math.max(0, position - CONTEXT_LENGTH), position);
	return secretsIn(before + line, before.length);
}

function secretsIn(text: string, from: number): string[] {
	return findSecrets(text, "screen").map(({ start, end }) => text.slice(Math.max(start, from), end));
}
