/** Tells when exit status 1 is a program's answer rather than its failure. */
import { type Invocation, patterns, setOf } from "./patterns.ts";
import { type Chain, type Command, commandsIn, type ShellNode } from "./syntax.ts";

/** `not-found` is for a program or a file, and `false` for any other condition of `test`. */
export type ExitOneMeaning = "no-matches" | "differences" | "not-found" | "false";
type Cause = ExitOneMeaning | "failure";

export const SEARCHES = patterns(["grep|egrep|fgrep|zgrep|rg|ag|ack|pgrep", "git grep"]);
const COMPARISONS = patterns([
	"diff|cmp|colordiff",
	"git diff|diff-index|diff-files|diff-tree --exit-code|--quiet|--no-index",
]);
const LOOKUPS = patterns(["which|type|hash|printenv|pidof|lsof", "command -v|-V", "git config --get|--get-all"]);
const TESTS = setOf("test [ [[");
const FILE_TESTS = setOf("-e -f -d");
const PASSES_STATUS_ON = setOf("timeout time env command nice");
/** Programs that print a message whenever they fail. */
const EXPLAINS_ITS_FAILURE = setOf("cd pushd echo printf pwd ls cat head tail wc sort mkdir export");
const CAN_END_THE_SHELL = setOf("set exit exec trap eval source . kill");

export function exitOneMeaning(tree: Chain): ExitOneMeaning | undefined {
	const [cause, ...others] = causesOfExitOne(tree);
	if (cause === undefined || cause === "failure" || others.some((other) => other !== cause)) return undefined;
	const invocations = commandsIn(tree).flatMap((command) => command.invocations);
	return invocations.some(({ program }) => CAN_END_THE_SHELL.has(program)) ? undefined : cause;
}

/** What could give this node the status 1 without printing an error. */
function causesOfExitOne(node: ShellNode): Cause[] {
	switch (node.kind) {
		case "command":
			return causesInCommand(node);
		case "pipe":
			return node.parts.slice(-1).flatMap(causesOfExitOne);
		case "group":
			return node.parts.slice(0, 1).flatMap(causesOfExitOne);
		case "chain":
			return node.parts.slice(node.joins.findLastIndex((join) => join !== "&&")).flatMap(causesOfExitOne);
		default:
			return ["failure"];
	}
}

function causesInCommand({ invocations, redirects }: Command): Cause[] {
	const invocation = invocations.find(({ program }) => !PASSES_STATUS_ON.has(program)) ?? invocations.at(-1);
	if (!invocation) return ["failure"];
	if (EXPLAINS_ITS_FAILURE.has(invocation.program) && redirects.length === 0) return [];
	return [answerOf(invocation) ?? "failure"];
}

function answerOf(invocation: Invocation): ExitOneMeaning | undefined {
	if (SEARCHES.matches(invocation)) return "no-matches";
	if (COMPARISONS.matches(invocation)) return "differences";
	if (LOOKUPS.matches(invocation)) return "not-found";
	if (!TESTS.has(invocation.program)) return undefined;
	const [test = "", ...operands] = invocation.args.filter((arg) => arg !== "]" && arg !== "]]");
	return FILE_TESTS.has(test) && operands.length === 1 ? "not-found" : "false";
}
