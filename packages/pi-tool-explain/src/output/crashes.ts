/** Recognises a program that an uncaught exception or a panic ended, and tells it from one that only logged an error. */
import { assertionIn } from "./assertion.ts";
import { firstMatch, lastMatch, located, textAfter, textBefore, upTo } from "./reader.ts";

interface PythonException {
	message: string;
	/** The innermost frame in the user's own code. */
	place: string | undefined;
	isUncaught: boolean;
}

const PYTHON_TRACEBACK = /^(Traceback \(most recent call last\):\n)?( {2}File ".*\n(?: {2}.*\n)*)(.*)/gm;
const NOT_USER_CODE =
	/^<|\/(?:site-packages|dist-packages|lib\/python[\d.]*|node_modules|go\/src)\/|^node:|\[eval|\[stdin/;
const LOG_RECORD = /error|warn|critical|exception (?:ignored|in)|fail|retry/i;
const LOG_LEVEL = /^.*\b(?:DEBUG|INFO|WARNING|ERROR)\b/;
/** A program that dies because `head` has read enough has not failed. */
export const BROKEN_PIPE = /EPIPE|Broken ?pipe/i;

/** The place and cause of a crash. */
export function crashIn(text: string): string | undefined {
	const python = lastException(text);
	const crash =
		(python?.isUncaught ? located(python.place, python.message) : undefined) ??
		nodeCrash(text) ??
		goPanic(text) ??
		rustPanic(text.slice(Math.max(0, text.search(/^thread 'main'/m))), "main") ??
		failedAssert(text) ??
		otherCrash(text);
	return crash && !BROKEN_PIPE.test(crash) ? crash : undefined;
}

/** Of a chain of Python exceptions, the last is the one that was raised to the top. */
export function lastException(text: string): PythonException | undefined {
	const traceback = lastMatch(PYTHON_TRACEBACK, text);
	const [, header, frames = "", message] = traceback ?? [];
	if (!traceback || !message || !/^[A-Za-z_][\w.]*(?:: |:?$)/.test(message)) return undefined;
	const places = [...frames.matchAll(/^ {2}File "([^"\n]*)", line (\d+)/gm)].map(([, file, line]) => `${file}:${line}`);
	// A logged traceback starts at the function that caught it, follows a log record, and has more output after it.
	const startsAtTop = header === undefined || /^.*(?:in <module>|in _run_module_as_main)\n/.test(frames);
	const after = textAfter(traceback).trim();
	const previous = header && textBefore(traceback).split("\n").at(-2);
	// Where the line before it is cut off, only the record that follows can show that it was logged.
	const isLogged = previous === undefined ? LOG_LEVEL.test(after) : LOG_RECORD.test(previous);
	return {
		message,
		place: places.findLast((place) => !NOT_USER_CODE.test(place)),
		isUncaught: after === "" || (startsAtTop && !isLogged),
	};
}

/** Node points at the source of an uncaught error, and it and Bun end with their version. Neither does for a logged one. */
function nodeCrash(text: string): string | undefined {
	const pointed = firstMatch(
		/^(?:file:\/\/)?(\S+:\d+)\n.*\n[ \t]*\^+\n\n?(?:Uncaught )?(\w*(?:Error|Exception)\b.*)/m,
		text,
	);
	if (pointed) {
		const [, place = "", first = ""] = pointed;
		return located(NOT_USER_CODE.test(place) ? undefined : place, assertionIn(first + textAfter(pointed)) ?? first);
	}
	const footer = firstMatch(/^(?:Node\.js v[\d.]+|Bun v[\d.]+ \(.*\))$(?<=\n\n.*)/m, text);
	if (!footer) return undefined;
	return (
		lastMatch(/^(?:error|E[A-Z]+|\w*(?:Error|Exception)(?: \[\w+\])?): .*/gm, textBefore(footer))?.[0] ??
		`${footer[0]} crashed`
	);
}

export function goPanic(text: string): string | undefined {
	const panic = firstMatch(/^(?:panic|fatal error): .*(?=\n(?:.*\n){0,8}?goroutine \d+ )/m, text);
	if (!panic) return undefined;
	const places = [...textAfter(panic).matchAll(/^\t(\S+\.go:\d+)/gm)].map(([, place = ""]) => place);
	const place = places.find((frame) => !NOT_USER_CODE.test(frame) && !/\/src\/(?:runtime|testing)\//.test(frame));
	return located(place, panic[0].replace(/ \[recovered.*/, ""));
}

/** The first panic, if it is of the thread that is asked for. */
export function rustPanic(text: string, thread?: string): string | undefined {
	const panic = firstMatch(/^thread '([^'\n]*)'(?: \(\d+\))? panicked at (.*)/m, text);
	if (!panic || (thread !== undefined && panic[1] !== thread)) return undefined;
	const [, , place = ""] = panic;
	const message = place.endsWith(":")
		? assertionIn(upTo(/^(?:thread '|test |stack backtrace)/m, textAfter(panic)))
		: "";
	return message ? `${place} ${message}` : `panicked at ${place}`;
}

/** C's `assert`. */
export function failedAssert(text: string): string | undefined {
	return (firstMatch(/^\S+: (\S+:\d+: .*Assertion `.*)/m, text) ??
		firstMatch(/^(Assertion failed: .*, line \d+\.)$/m, text))?.[1];
}

const OTHER_CRASHES = [
	/^Exception in thread "main" (.*)/m,
	/^Unhandled exception\. (.*)/m,
	/^(?:PHP )?((?:Fatal|Parse) error: .* (?:in \S+:\d+|on line \d+))$/m,
	/^(?:Next |PHP Fatal error: +)(.*)\nStack trace:\n(?:#\d.*\n)+ +thrown in /m,
	// Ruby
	/^(\S+:\d+:in [`'].* \([A-Z][\w:]*\))$/m,
	/^(?:terminate called after .*\n +what\(\): |SUMMARY: (?=\w+Sanitizer))(.*)/m,
];

function otherCrash(text: string): string | undefined {
	return OTHER_CRASHES.map((pattern) => firstMatch(pattern, text)?.[1]).find((line) => line !== undefined);
}
