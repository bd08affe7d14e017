import { join } from "node:path";
import { attempt } from "@stagefright5/pi-extension-utils/attempt";
import { count } from "@stagefright5/pi-extension-utils/text";
import type { IndexState } from "../freshness/client.ts";
import { planRules, rulesPath } from "../rules/file.ts";
import { describeInvalid, loadSettings, UNKNOWN_DIRECTORY } from "../settings.ts";
import { TokenSaveError } from "../tokensave/errors.ts";
import { findRoot, readText } from "../tokensave/project.ts";
import { describeProjectsBelow, describeSize } from "../tools/status.ts";
import type { Invocation, Reply } from "./command.ts";
import { describeMode } from "./preferences.ts";

const MARKS = { fine: "✓", note: "!", problem: "✗" };

/** A check that throws has found a problem, and its error holds the remedy. */
type Finding = [keyof typeof MARKS, string];

const CHECKS: Record<string, (invocation: Invocation) => Finding | Promise<Finding>> = {
	Binary: checkBinary,
	Index: checkIndex,
	Rules: checkRules,
	Mode: checkMode,
	"TokenSave's own Pi integration": checkOwnIntegration,
};

export async function doctor(invocation: Invocation): Promise<Reply> {
	const lines = Object.entries(CHECKS).map(async ([subject, check]) => {
		try {
			const [verdict, text] = await check(invocation);
			return `${MARKS[verdict]} ${subject}: ${text}`;
		} catch (error) {
			return `${MARKS.problem} ${subject}: ${describeFault(error as Error)}`;
		}
	});
	return { text: (await Promise.all(lines)).join("\n") };
}

async function checkBinary({ client }: Invocation): Promise<Finding> {
	const { path, version } = await client.binary();
	return ["fine", `${path}, version ${version}.`];
}

async function checkIndex({ client, cwd, progress }: Invocation): Promise<Finding> {
	const root = findRoot(cwd);
	if (!root) return ["problem", `none for ${cwd}. ${describeProjectsBelow(cwd) ?? "Run /tokensave-init."}`];
	const binary = await client.binary().catch(() => undefined);
	if (!binary) return ["note", `found in ${root}, but it cannot be checked until the problem above is fixed.`];
	progress("checking the index");
	const state = await client.inspect(root);
	const size = state.size ? `, ${describeSize(state.size)}` : "";
	const drawbacks = describeDrawbacks(state, binary.version);
	if (drawbacks.length === 0) return ["fine", `up to date in ${root}${size}.`];
	return [state.failure ? "problem" : "note", [`in ${root}${size}.`, ...drawbacks].join("\n  ")];
}

/** Why answers are slow or partial at the moment. */
function describeDrawbacks({ activity, behind, isEmpty, access, failure }: IndexState, version: string): string[] {
	const drawbacks: string[] = [];
	if (activity.kind === "syncing")
		drawbacks.push(`Answers leave out the call graph until a sync ends: ${activity.holder}.`);
	else if (activity.kind === "interrupted")
		drawbacks.push("Answers leave out the call graph, because a sync was cut short. /tokensave-sync repairs it.");
	else if (behind > 0)
		drawbacks.push(
			`The call graph does not cover ${count(behind, "changed file")} yet. It catches up when the agent is idle, or when you run /tokensave-sync.`,
		);
	if (isEmpty)
		drawbacks.push("Answers are slow until the index is built, because each one parses the files that it needs.");
	if (access === "commands" && activity.kind === "idle")
		drawbacks.push(
			`Answers are slow, because TokenSave is started for each file: this Pi has no SQLite module, or cannot read the database of TokenSave ${version}. Updating Pi or pi-tokensave may help.`,
		);
	if (failure) drawbacks.push(`The last sync failed. ${describeFault(failure)}`);
	return drawbacks;
}

function describeFault(error: Error): string {
	return error instanceof TokenSaveError ? error.forDoctor : error.message;
}

function checkRules({ agentDirectory }: Invocation): Finding {
	if (!agentDirectory.isKnown) return ["note", `not kept in any file. ${UNKNOWN_DIRECTORY}`];
	const settings = loadSettings(agentDirectory);
	if (settings.status === "invalid") return ["note", "left as they are until the settings file is fixed."];
	const wanted = settings.value.rules;
	const path = rulesPath(agentDirectory);
	const plan = planRules(path, wanted);
	switch (plan.kind) {
		case "nothing":
			return ["fine", wanted ? `up to date in ${path}.` : "off. /tokensave-rules-install turns them on."];
		case "add":
			return ["problem", `not in ${path}. Run /tokensave-rules-install.`];
		case "refresh":
			return ["problem", `out of date in ${path}. Run /tokensave-rules-install.`];
		case "remove":
			return ["problem", `off, but still in ${path}. Run /tokensave-rules-remove.`];
		case "withdraw":
			return ["problem", `${plan.reason} Run /tokensave-rules-install, which deletes it.`];
		case "skip":
			return ["note", `${plan.reason} ${wanted ? "The model still gets the rules." : "Remove the block by hand."}`];
		case "fault":
			return ["problem", plan.reason];
	}
}

function checkMode({ agentDirectory }: Invocation): Finding {
	const settings = loadSettings(agentDirectory);
	if (settings.status === "invalid") return ["problem", describeInvalid(settings.message)];
	return ["fine", describeMode(settings.value.mode)];
}

function checkOwnIntegration({ cwd, agentDirectory }: Invocation): Finding {
	const scopes = [
		{ config: join(agentDirectory.path, "mcp.json"), rules: rulesPath(agentDirectory), flag: "" },
		{ config: join(cwd, ".pi", "mcp.json"), rules: join(cwd, "AGENTS.md"), flag: " --local" },
	];
	const found = scopes.flatMap(({ config, rules, flag }) => {
		const server = attempt(() => JSON.parse(readText(config)?.trim() ?? "").mcpServers.tokensave);
		const hasRules = readText(rules)?.includes("<!-- tokensave rules begin");
		const files = [server && server.enabled !== false && config, hasRules && rules].filter(Boolean);
		return files.length > 0 ? `in ${files.join(" and ")} (remove with: tokensave uninstall --agent pi${flag})` : [];
	});
	if (found.length === 0) return ["fine", "not in use."];
	return [
		"note",
		`also installed, ${found.join(", and ")}. It works beside this extension, but adds tokens to every request.`,
	];
}
