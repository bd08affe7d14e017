// Finds the fields that a list of parameters declares, as in `constructor(private queue: Queue)` or a record's header.

import type { Language } from "../languages.ts";
import { afterBrackets } from "./blocks.ts";

/** Offsets into the header. */
export interface FieldParameter {
	name: string;
	nameStart: number;
	start: number;
	end: number;
}

/** A word that stands before a type, a default value, a comment or the next parameter. */
const NAME = /(?<![\p{L}\p{N}_$@])[\p{L}\p{N}_$]+(?=\??\s*(?:[:=,)/]|$))/gu;
/** An arrow, a shift and a comparison come first, so that they are not taken for brackets. */
const BRACKET = /([-=]>|<<\d|(?<=\S) [<>]+=? |[()<>[\]{}])/;
const OPENERS = new Set("(<[{");
const CLOSERS = new Set(")>]}");

/** `header` is the code before a definition's body, without comments or the text of strings. */
export function fieldParametersIn(header: string, { fieldParameters, fieldMark }: Language): FieldParameter[] {
	const list = fieldParameters?.list.exec(header);
	if (!fieldParameters || !list) return [];
	const from = list.index + list[0].length;
	let next = from;
	return withoutNested(header.slice(from, afterBrackets(header, from - 1) - 1))
		.split(",")
		.flatMap((parameter) => {
			const [offset, end] = [next, next + parameter.length];
			next = end + 1;
			const [word] = parameter.matchAll(NAME);
			if (!word || !fieldParameters.lead.test(parameter.slice(0, word.index).trim())) return [];
			const name = word[0].replace(fieldMark ?? "", "");
			const nameStart = offset + word.index + word[0].length - name.length;
			const written = header.slice(offset, end);
			return { name, nameStart, start: end - written.trimStart().length, end: offset + written.trimEnd().length };
		});
}

/** Whether a line, seen without the rest of its file, could hold such a field. */
export function mayBeFieldParameter(line: string, name: string, { fieldParameters }: Language): boolean {
	if (!fieldParameters) return false;
	const isLed = ({ 0: word, index }: RegExpExecArray): boolean =>
		word.endsWith(name) && fieldParameters.lead.test(line.slice(0, index).trim());
	return fieldParameters.list.test(line) || [...line.matchAll(NAME)].some(isLed);
}

/** The code with spaces in place of whatever is in brackets. */
export function withoutNested(code: string): string {
	let depth = 0;
	const tokens = code.split(BRACKET).map((token) => {
		if (CLOSERS.has(token)) depth = Math.max(depth - 1, 0);
		const shown = depth > 0 ? " ".repeat(token.length) : token;
		if (OPENERS.has(token)) depth++;
		return shown;
	});
	return tokens.join("");
}
