/** Recognises code that stands in the command itself, as with `python -c` or `node - <<EOF`. */
import { type Invocation, isPython, setOf } from "./patterns.ts";
import type { Stage } from "./steps.ts";

const INTERPRETERS = setOf("node bun tsx ruby perl");
const INLINE_FLAGS = setOf("- -c -e --eval");
/** A call that writes a file, or opens one to write. */
const WRITES_FILE =
	/\b(?:write_text|write_bytes|(?:write|append)File(?:Sync)?|(?:File|Bun)\.write)\(|\bopen\((?:[^\n]{0,200}?, ?)?(?:mode ?= ?)?["'](?:[wax][bt+]{0,2}|r\+)["'][,)]/;

export function isInterpreter(program: string): boolean {
	return INTERPRETERS.has(program) || isPython(program);
}

export function runsInlineCode({ program, args }: Invocation): boolean {
	return isInterpreter(program) && (args.length === 0 || args.some((arg) => INLINE_FLAGS.has(arg)));
}

export function writesFromInlineCode(stage: Stage): boolean {
	return runsInlineCode(stage) && [...stage.args, ...stage.input].some((code) => WRITES_FILE.test(code));
}
