/** Separates what a command printed from the lines that Pi's shell tools add to it. */

export interface ShellText {
	output: string;
	/** Undefined when the command did not end by itself, or never started. */
	exitCode: number | undefined;
	/** Whether Pi dropped the start of the output. */
	truncated: boolean;
	/** Pi's sentence for a command that was aborted or timed out. */
	stopped?: string;
}

const EXITED = /^Command exited with code (-?\d+)$/;
const STOPPED = /^Command (?:aborted$|timed out |terminated )/;
const TRUNCATED = /^\[Showing (?:lines \d|last \d)/;
const NO_OUTPUT = "(no output)";

export function parseShellText(text: string, isError: boolean): ShellText {
	if (!isError) return { ...withoutNotices(text), exitCode: 0 };
	const [before, last] = splitLastLine(text);
	const exited = EXITED.exec(last);
	if (exited) return { ...withoutNotices(before), exitCode: Number(exited[1]) };
	if (STOPPED.test(last)) return { ...withoutNotices(before), exitCode: undefined, stopped: last };
	return { ...withoutNotices(text), exitCode: undefined };
}

function withoutNotices(text: string): Pick<ShellText, "output" | "truncated"> {
	if (text === NO_OUTPUT) return { output: "", truncated: false };
	const [before, last] = splitLastLine(text);
	return TRUNCATED.test(last) ? { output: before, truncated: true } : { output: text, truncated: false };
}

/** Pi puts an empty line before each line of its own. */
function splitLastLine(text: string): [before: string, last: string] {
	const start = text.lastIndexOf("\n") + 1;
	return [text.slice(0, Math.max(0, start - 2)), text.slice(start)];
}
