import { join } from "node:path";
import { settingsPath } from "@stagefright5/pi-extension-utils/settings";
import { TokenSaveError } from "../client/errors.ts";
import { attempt, readText } from "../client/files.ts";
import { findRoot } from "../client/project.ts";
import { planRules, rulesPath } from "../rules/file.ts";
import { describeInvalid, loadSettings } from "../settings.ts";
import type { Invocation, Reply } from "./command.ts";
import { describeGraph } from "./indexing.ts";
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
			return `${MARKS.problem} ${subject}: ${(error as Error).message}`;
		}
	});
	return { text: (await Promise.all(lines)).join("\n") };
}

async function checkBinary({ client }: Invocation): Promise<Finding> {
	const binary = await client.binary();
	if (!binary) throw new TokenSaveError("missing-binary");
	return ["fine", `${binary.path}, version ${binary.version}.`];
}

async function checkIndex(invocation: Invocation): Promise<Finding> {
	const root = findRoot(invocation.cwd);
	if (!root) return ["problem", `none for ${invocation.cwd}. Run /tokensave-init.`];
	if (!invocation.client.hasBinary()) return ["note", `found in ${root}, but it cannot be checked without the binary.`];
	return ["fine", `up to date in ${root}, ${await describeGraph(invocation, root)}.`];
}

function checkRules(): Finding {
	const settings = loadSettings();
	if (settings.status === "invalid") return ["note", "left as they are until the settings file is fixed."];
	const wanted = settings.value.rules;
	const path = rulesPath();
	const plan = planRules(path, wanted);
	switch (plan.kind) {
		case "nothing":
			return ["fine", wanted ? `current in ${path}.` : "off. /tokensave-rules-install turns them on."];
		case "add":
			return ["problem", `not in ${path}. Run /tokensave-rules-install.`];
		case "refresh":
			return ["problem", `out of date in ${path}. Run /tokensave-rules-install.`];
		case "remove":
			return ["problem", `off, but still in ${path}. Run /tokensave-rules-remove.`];
		case "withdraw":
			return ["problem", `${plan.reason} Run /tokensave-rules-install, which deletes it.`];
		case "skip":
			return [
				"note",
				`${plan.reason} ${wanted ? "The model gets the rules all the same." : "Remove the block by hand."}`,
			];
		case "fault":
			return ["problem", plan.reason];
	}
}

function checkMode(): Finding {
	const settings = loadSettings();
	if (settings.status === "invalid") return ["problem", describeInvalid(settings.message)];
	return ["fine", describeMode(settings.value.mode)];
}

function checkOwnIntegration({ cwd }: Invocation): Finding {
	const scopes = [
		{ config: settingsPath("mcp.json"), rules: rulesPath(), flag: "" },
		{ config: join(cwd, ".pi", "mcp.json"), rules: join(cwd, "AGENTS.md"), flag: " --local" },
	];
	const found = scopes.flatMap(({ config, rules, flag }) => {
		const server = attempt(() => JSON.parse(readText(config)?.trim() ?? "").mcpServers.tokensave);
		const hasRules = readText(rules)?.includes("<!-- tokensave rules begin");
		const files = [server && server.enabled !== false && config, hasRules && rules].filter(Boolean);
		return files.length > 0 ? `in ${files.join(" and ")} (remove with: tokensave uninstall --agent pi${flag})` : [];
	});
	if (found.length === 0) return ["fine", "not in use."];
	return ["note", `also installed, ${found.join(", and ")}. Both work together, but every request pays for both.`];
}
