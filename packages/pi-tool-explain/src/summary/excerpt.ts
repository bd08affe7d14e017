import { maskForRequest } from "../secrets/mask.ts";
import type { Format } from "../secrets/operands.ts";
import { clip, opening, READ_CHARS } from "../text/line.ts";

/** The start of a text for a request: masked first, then cut. */
export function excerpt(text: string, max: number, format?: Format): string {
	return clip(maskForRequest(opening(text, READ_CHARS), format), max);
}
