import { invocationsOf, matcher } from "./invocation.ts";
import { MAX_SCRIPT_DEPTH, scriptsIn } from "./scripts.ts";
import { type Chain, commandsIn, parseShell, type Shell } from "./shell.ts";
import { isCheck } from "./tables/checks.ts";

const isSearch = matcher(["grep|egrep|fgrep|zgrep|rg|ag|ack|pgrep", "git grep"]);
const passesStatusOn = matcher(["timeout|time|env|command|nice"]);
const explainsItsFailure = matcher(["cd|pushd|echo|printf|pwd|ls|cat|head|tail|wc|sort|mkdir|export"]);
const canEndTheShell = matcher(["set|exit|exec|trap|eval|source|.|kill"]);

/** Whether an exit status of 1 with no output can only come from a search that found nothing. */
export function exitOneMeansNoMatches(command: string): boolean {
	const { tree, valid } = parseShell(command);
	if (!valid || commandsIn(tree).some(({ words }) => invocationsOf(words).some(canEndTheShell))) return false;
	const causes = silentFailures(tree);
	return causes.length > 0 && causes.every((cause) => cause === "search");
}

/** Whether the command holds a build, test or lint that can fail while the whole still exits with 0. */
export function hidesCheckStatus(command: string): boolean {
	return hidesInScript(command, false, 0);
}

/** What could give this node a failing status without printing anything. */
function silentFailures(node: Shell): ("search" | "other")[] {
	switch (node.kind) {
		case "command": {
			const invocation = invocationsOf(node.words).find((candidate) => !passesStatusOn(candidate));
			if (invocation && isSearch(invocation)) return ["search"];
			return invocation && explainsItsFailure(invocation) && node.redirects.length === 0 ? [] : ["other"];
		}
		case "pipe":
		case "group":
			return node.parts.slice(-1).flatMap(silentFailures);
		case "chain":
			return node.parts.slice(node.joins.findLastIndex((join) => join !== "&&")).flatMap(silentFailures);
		default:
			return ["other"];
	}
}

interface ShellOptions {
	pipefail: boolean;
	errexit: boolean;
}

function hidesInScript(script: string, hiddenOutside: boolean, depth: number): boolean {
	if (depth > MAX_SCRIPT_DEPTH) return false;
	const { tree } = parseShell(script);
	const options = optionsSetIn(tree);
	return hides(tree, hiddenOutside);

	function hides(node: Shell, hidden: boolean): boolean {
		if (node.kind === "command") {
			const invocations = invocationsOf(node.words);
			if (hidden && invocations.some(isCheck)) return true;
			const scripts = scriptsIn(node, invocations);
			if (scripts.some((inner) => hidesInScript(inner, hidden, depth + 1))) return true;
		}
		const firstHeard = firstPartHeard(node, options);
		return node.parts.some((part, index) => hides(part, hidden || index < firstHeard));
	}
}

function optionsSetIn(tree: Shell): ShellOptions {
	const lines = commandsIn(tree).flatMap(({ words }) => (words[0] === "set" ? [words.join(" ")] : []));
	return {
		pipefail: lines.some((line) => /\s-\w*o pipefail/.test(line)),
		errexit: lines.some((line) => /\s-[a-z]{0,5}e|-o errexit/.test(line)) && !lines.includes("set +e"),
	};
}

/** The index from which a part's failure becomes the failure of the node. */
function firstPartHeard(node: Shell, options: ShellOptions): number {
	if (node.kind === "group") return 0;
	if (node.kind === "pipe") return options.pipefail ? 0 : node.parts.length - 1;
	return node.kind === "chain" ? lastRecovery(node, options) : node.parts.length;
}

function lastRecovery({ joins, parts }: Chain, { errexit }: ShellOptions): number {
	return joins.findLastIndex((join, index) => {
		const part = parts[index];
		if (part?.kind === "command" && /^(exit( [1-9]\d*| \$\?)?|false)$/.test(part.words.join(" "))) return false;
		return join === "||" || (join === ";" && !errexit);
	});
}
