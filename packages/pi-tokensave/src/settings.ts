import { join } from "node:path";
import type { ExtensionContext } from "@earendil-works/pi-coding-agent";
import { type AgentDirectory, findAgentDirectory } from "@stagefright5/pi-extension-utils/agent-directory";
import { tell } from "@stagefright5/pi-extension-utils/notice";
import { type Checked, readSettings, updateSettings } from "@stagefright5/pi-extension-utils/settings";
import { type Static, Type } from "typebox";

const FILE = "pi-tokensave.json";
const SCHEMA = Type.Object({
	mode: Type.Optional(Type.Enum(["enforce", "prefer"])),
	rules: Type.Optional(Type.Boolean()),
});

export const UNKNOWN_DIRECTORY =
	"The program that embeds Pi does not say where its agent directory is. Set PI_CODING_AGENT_DIR to that directory.";

export type Settings = Required<Static<typeof SCHEMA>>;

/** The settings as they are now, or undefined while the file is invalid. */
export type CurrentSettings = (ctx: ExtensionContext) => Settings | undefined;

export function loadSettings(directory: AgentDirectory): Checked<Settings> {
	const read = readSettings(join(directory.path, FILE), SCHEMA);
	if (read.status === "invalid") return read;
	const { mode = "enforce", rules = true } = read.status === "valid" ? read.value : {};
	return { status: "valid", value: { mode, rules } };
}

export async function saveSettings(directory: AgentDirectory, change: Partial<Settings>): Promise<void> {
	if (!directory.isKnown) throw new Error(`Nothing was saved. ${UNKNOWN_DIRECTORY}`);
	await updateSettings(join(directory.path, FILE), SCHEMA, () => change);
}

/** Reads the file at each use, so that a change by hand or by another Pi applies at once. Warns once for each fault. */
export function createCurrentSettings(): CurrentSettings {
	let warned: string | undefined;
	return (ctx) => {
		const settings = loadSettings(findAgentDirectory(ctx));
		const fault = settings.status === "invalid" ? settings.message : undefined;
		if (fault && fault !== warned) tell(ctx, describeInvalid(fault), "warning");
		warned = fault;
		return settings.status === "valid" ? settings.value : undefined;
	};
}

export function describeInvalid(message: string): string {
	return `${message}. No search is blocked until you fix or delete that file.`;
}
