// Reads what a question asks for: its words, the names in it, and any stack trace.

import { stemmer } from "stemmer";
import { wordSet } from "../../languages.ts";
import { type Frame, readFrames } from "./frames.ts";

/** One word of a question. It matches any word of code that starts with `prefix`, in any case. */
export interface Term {
	word: string;
	prefix: string;
	/** A word that people use to talk about code, which the code itself may well lack. */
	isVague: boolean;
}

export interface Question {
	/** At most `MAX_TERMS`, so that a set of them fits in the bits of one number. */
	terms: Term[];
	/** The words that are written as code is: `parse_args`, `TypeAdapter`. A question of one word is always a name. */
	names: string[];
	isOneName: boolean;
	/** Every word in order, in lower case, to compare with the messages in the source. */
	words: string[];
	/** Innermost first. */
	frames: Frame[];
	wantsTests: boolean;
	/** It has the label of an error message: `ValueError: …`, `panic: …`. */
	isError: boolean;
}

const MAX_TERMS = 24;
const MAX_WORDS = 200;
const MAX_WORD_LENGTH = 100;
/** Shorter than many stems, so that `configuration` finds `config`, and `registration` finds `register`. */
const MAX_PREFIX = 6;
const STOP_WORDS = wordSet(
	"a an the and or but nor of to in on at by for from with without into onto as via per over about between across",
	"is are was were be been being do does did has have had can could should would will shall may might must",
	"how what where when which who whom why that this these those it its there their they them i we you my our your me",
	"if then than so such not no also any each some during through before after",
);
const VAGUE_WORDS = wordSet(
	"handling handled management managed implementation implemented implement implements logic support mechanism",
	"code function functions helpers work works used using defined happen happens done fix fixed add added make bug",
);
const ERROR_LABEL = /(?:error|exception|panic|fatal|warning)\]?:/i;
const IDENTIFIER = /[\p{L}_$][\p{L}\p{N}_$]*/gu;
const WORD = /\p{Lu}?\p{Ll}+\d*|\p{Lu}+\d*(?!\p{Ll})|\p{Lo}+|\d{3,}/gu;
/** Any one of these asks for tests. "The test client" and "fix it so that the tests pass" do not. */
const ASKS_FOR_TESTS = [
	/^(?:\S+\s+){0,3}(?:tests|specs|test cases?)\b(?! (?:pass|fail))/i,
	/^(?:\S+\s+){1,4}(?:tests?|specs?)\W*$/i,
	/\b(?:tested|(?:which|what) tests?|tests? (?:of|that covers?|covering)|(?:unit|integration|regression) test)\b/i,
	/^tests?\s+for\b/i,
	/\btest_\w|[a-z]Tests?\b|\bTest[A-Z][a-z]+[A-Z]/,
];

export function readQuestion(text: string): Question {
	const frames = readFrames(text);
	const message = frames.length > 0 ? `${withoutFrames(text)} ${innermostFunction(text)}` : text;
	const identifiers = [...new Set(message.match(IDENTIFIER))].filter((name) => name.length <= MAX_WORD_LENGTH);
	const isOneName = /^[\p{L}\p{N}_$.:#]+(\(\))?$/u.test(text.trim());
	const wantsTests = frames.length === 0 && ASKS_FOR_TESTS.some((pattern) => pattern.test(text.trim()));
	const all = splitWords(message).filter((word) => word.length <= MAX_WORD_LENGTH);
	const telling = all.filter((word) => !STOP_WORDS.has(word) && word.length > 1);
	const terms = new Map((telling.length > 0 ? telling : all).map((word) => [prefixOf(word), word]));
	if (wantsTests && terms.size > 1) for (const word of ["test", "spec", "unit"]) terms.delete(word);
	return {
		terms: [...terms].slice(0, MAX_TERMS).map(([prefix, word]) => ({ prefix, word, isVague: VAGUE_WORDS.has(word) })),
		names: identifiers.filter((name) => isOneName || looksLikeCode(name)).slice(0, MAX_TERMS),
		isOneName,
		words: all.slice(0, MAX_WORDS),
		frames,
		wantsTests,
		isError: ERROR_LABEL.test(text),
	};
}

/** `parseHTTPHeader_v2` gives `parse`, `http`, `header` and `v2`. */
export function splitWords(text: string): string[] {
	return (text.match(WORD) ?? []).map((word) => word.toLowerCase());
}

/** Whether a word of code is the term, or a short form of it, as `auth` is of `authentication`. */
export function isFormOf(word: string, term: Term): boolean {
	return word.startsWith(term.prefix) || (word.length >= 3 && term.word.startsWith(word));
}

function prefixOf(word: string): string {
	// `policy` and `policies` both have the stem `polici`, and share only `polic`.
	const stem = stemmer(word).replace(/i$/, "");
	let length = 0;
	while (length < stem.length && stem[length] === word[length]) length++;
	return word.slice(0, Math.min(Math.max(length, 3), MAX_PREFIX));
}

function looksLikeCode(identifier: string): boolean {
	return /[_\p{Lu}]/u.test(identifier) && !STOP_WORDS.has(identifier.toLowerCase());
}

/** A JavaScript trace often names only a bundle, and then the function's name is what leads to the source. */
function innermostFunction(text: string): string {
	return (
		/^[ \t]*at (?:async |new )?(?:Object\.)?([\w$.]+) \((?!node:|<anonymous>|.*node_modules)/m.exec(text)?.[1] ?? ""
	);
}

/** What a trace says besides its frames. Indented lines are frames or the source that they quote. */
function withoutFrames(text: string): string {
	const lines = text.split("\n");
	const prose = lines.filter((line) => !/^\s|^Traceback \(/.test(line));
	return (prose.length > 0 ? prose : lines).join("\n").replace(/\S+/g, (word) => (/[/\\]/.test(word) ? "" : word));
}
