/**
 * Settings come from the user's settings.json, a trusted project's, and tool-explain.json. A later one overrides an
 * earlier one, with two exceptions: "never" holds wherever it stands, and a project cannot replace the user's model.
 */
import { join } from "node:path";
import {
	CONFIG_DIR_NAME,
	type ExtensionAPI,
	type ExtensionContext,
	getAgentDir,
} from "@earendil-works/pi-coding-agent";
import { findAgentDirectory } from "@stagefright5/pi-extension-utils/agent-directory";
import { tell } from "@stagefright5/pi-extension-utils/notice";
import { type Checked, checkSettings, readSettings, updateSettings } from "@stagefright5/pi-extension-utils/settings";
import { type Static, Type } from "typebox";
import { type Misplaced, misplacedInOwnFile, misplacedInPiSettings } from "./misplaced-settings.ts";
import type { Selection } from "./selection.ts";

export interface Settings {
	selection: Selection;
	summarize: "auto" | "always" | "never";
	model: string | undefined;
	/** Whether a run that changed files ends with a line that sums it up. */
	recap: boolean;
	/** Where the settings do something other than they seem to say. */
	warnings: string[];
	/** Set when `summarize` is "never" because a file is invalid, whatever the user chose. */
	hasInvalidFile?: true;
	/** Why explanations are off, when the settings are invalid. */
	problem?: string;
}

export interface SettingsStore {
	/** Reads on first use, because Pi's settings are not available while an extension loads. */
	current(): Settings;
	/** Reads again, now that the project is known, and tells the user what is wrong. */
	start(ctx: ExtensionContext): void;
	/** Saves a change to the selection. Rejects with a message for the user. */
	select(change: (selection: Selection) => Selection): Promise<void>;
}

const FILE = "tool-explain.json";
const PI_FILE = "settings.json";
const PI_SOURCE = "Pi's settings.json";

const SavedSelection = Type.Object({
	tools: Type.Optional(Type.Union([Type.Literal("all"), Type.Array(Type.String())])),
	excludeTools: Type.Optional(Type.Array(Type.String())),
});
type SavedSelection = Static<typeof SavedSelection>;

const Model = Type.Optional(Type.String({ minLength: 1 }));
const ToolExplain = Type.Object({
	...SavedSelection.properties,
	summarize: Type.Optional(Type.Enum(["auto", "always", "never"])),
	model: Model,
	recap: Type.Optional(Type.Boolean()),
});
type ToolExplain = Static<typeof ToolExplain>;

const OwnSection = Type.Object({ toolExplain: Type.Optional(ToolExplain) });
const OlderSection = Type.Object({ codemodeExplain: Type.Optional(Type.Object({ model: Model })) });
const AnyObject = Type.Object({});

export function createSettingsStore(pi: ExtensionAPI): SettingsStore {
	let settings: Settings | undefined;
	let agentDirectory = getAgentDir();
	const current = (): Settings => (settings ??= loadSettings({ ...pi.getSettings() }, agentDirectory, undefined));
	return {
		current,
		start(ctx) {
			agentDirectory = findAgentDirectory(ctx).path;
			settings = loadSettings({ ...pi.getSettings() }, agentDirectory, ctx.isProjectTrusted() ? ctx.cwd : undefined);
			const messages = settings.problem ? [settings.problem] : settings.warnings.map((text) => `tool-explain: ${text}`);
			for (const message of messages) tell(ctx, message, "warning");
		},
		async select(change) {
			let { selection } = current();
			await updateSettings(join(agentDirectory, FILE), SavedSelection, (saved): SavedSelection => {
				// Applied to the file as it is now, so that a change made in another Pi is kept.
				selection = change(saved.tools === undefined ? selection : toSelection(saved));
				return selection.mode === "all"
					? { tools: "all", excludeTools: [...selection.excluded] }
					: { tools: [...selection.tools], excludeTools: [] };
			});
			settings = { ...current(), selection };
		},
	};
}

/**
 * `merged` is what Pi made of its two files. It does not say whose a value is, nor that a file did not parse, so those
 * files are read here too. An invalid value turns explanations off.
 */
export function loadSettings(
	merged: Record<string, unknown>,
	agentDirectory: string,
	trustedProject: string | undefined,
): Settings {
	const ownPath = join(agentDirectory, FILE);
	const userFile = readSettings(join(agentDirectory, PI_FILE), AnyObject);
	const projectFile = trustedProject && readSettings(join(trustedProject, CONFIG_DIR_NAME, PI_FILE), AnyObject);
	const userSettings = userFile.status === "valid" ? { ...userFile.value } : {};
	const ownFile = readSettings(ownPath, ToolExplain);
	const [ofPi, ofUser] = [ownSectionOf(merged), ownSectionOf(userSettings)];
	if (ofPi.status === "invalid") return turnedOff(ofPi.message);
	if (ofUser.status === "invalid") return turnedOff(ofUser.message);
	if (ownFile.status === "invalid") return turnedOff(ownFile.message);
	const saved = ownFile.status === "valid" ? ownFile.value : {};

	const unreadable = [userFile, projectFile].flatMap((file) =>
		file && file.status === "invalid" ? [file.message] : [],
	);
	const strayInPi = [userSettings, merged].flatMap(misplacedInPiSettings);
	const strayInOwnFile = misplacedInOwnFile(saved);
	const strayInProject = trustedProject ? neversInProjectCopy(trustedProject, ownPath) : [];
	const isNever =
		unreadable.length > 0 ||
		[ofUser.value, ofPi.value, saved].some(({ summarize }) => summarize === "never") ||
		[...strayInPi, ...strayInOwnFile, ...strayInProject].some(({ saysNever }) => saysNever);
	const warnings = [
		...unreadable.map((cause) => `No summaries are requested until you fix this and run /reload: ${cause}`),
		...strayInPi.map((key) => describeMisplaced(key, PI_SOURCE, 'inside "toolExplain"')),
		...strayInOwnFile.map((key) => describeMisplaced(key, ownPath, "at the top level")),
		...strayInProject.map((key) =>
			describeMisplaced(key, `this project's ${FILE}`, `inside "toolExplain" in its ${PI_FILE}`),
		),
		...overruledInProject(ofUser.value, ofPi.value, saved),
	];
	return {
		selection: toSelection(saved.tools === undefined ? { ...ofPi.value, ...saved } : saved),
		summarize: isNever ? "never" : (saved.summarize ?? ofPi.value.summarize ?? "auto"),
		model: saved.model ?? ofUser.value.model ?? ofPi.value.model,
		recap: saved.recap ?? ofPi.value.recap ?? true,
		warnings: [...new Set(warnings)],
		...(unreadable.length > 0 && { hasInvalidFile: true }),
	};
}

/** A project has no tool-explain.json of its own, but a "never" that someone put in one is meant. */
function neversInProjectCopy(project: string, ownPath: string): Misplaced[] {
	const path = join(project, CONFIG_DIR_NAME, FILE);
	const file = path === ownPath ? undefined : readSettings(path, AnyObject);
	if (file?.status !== "valid") return [];
	const settings = { ...file.value };
	return [...misplacedInPiSettings(settings), ...misplacedInOwnFile(settings)].filter(({ saysNever }) => saysNever);
}

function ownSectionOf({ toolExplain, codemodeExplain }: Record<string, unknown>): Checked<ToolExplain> {
	const own = checkSettings(PI_SOURCE, OwnSection, { toolExplain });
	if (own.status === "invalid") return own;
	const value = own.value.toolExplain ?? {};
	// Ignoring a misspelt `summarize` or `excludeTools` would send what the user meant to keep back.
	const known = Object.keys(ToolExplain.properties);
	const unknown = Object.keys(value).find((key) => !known.includes(key));
	if (unknown !== undefined) {
		const message = `${PI_SOURCE}: "toolExplain" has an unknown key, ${JSON.stringify(unknown)}. Its keys are ${known.join(", ")}.`;
		return { status: "invalid", message };
	}
	if (value.model !== undefined) return { status: "valid", value };
	const older = checkSettings(PI_SOURCE, OlderSection, { codemodeExplain });
	if (older.status === "invalid") return older;
	return { status: "valid", value: { ...value, model: older.value.codemodeExplain?.model } };
}

/** A value of Pi's merged settings that differs from the user's can only be the project's. */
function overruledInProject(user: ToolExplain, merged: ToolExplain, saved: ToolExplain): string[] {
	const saysNever = user.summarize === "never" || saved.summarize === "never";
	const key = saysNever ? "summarize" : "model";
	const own = saysNever ? "never" : (saved.model ?? user.model);
	if (own === undefined || merged[key] === user[key] || merged[key] === own) return [];
	return [
		`This project sets "${key}" to ${JSON.stringify(merged[key])}, but your own setting, ${JSON.stringify(own)}, is used.`,
	];
}

function describeMisplaced({ path, saysNever }: Misplaced, file: string, rightPlace: string): string {
	const effect = saysNever ? 'is taken to mean "summarize": "never", so nothing is sent' : "is ignored";
	return `${JSON.stringify(path)} in ${file} ${effect}. This extension's keys belong ${rightPlace}.`;
}

function toSelection({ tools = "all", excludeTools = [] }: SavedSelection): Selection {
	return tools === "all"
		? { mode: "all", excluded: excludeTools }
		: { mode: "selected", tools: tools.filter((name) => !excludeTools.includes(name)) };
}

function turnedOff(cause: string): Settings {
	const problem = `Tool explanations are off until you fix this and run /reload: ${cause}`;
	const selection: Selection = { mode: "selected", tools: [] };
	return { selection, summarize: "never", model: undefined, recap: false, warnings: [], hasInvalidFile: true, problem };
}
