import type { ExtensionAPI } from "@earendil-works/pi-coding-agent";
import { type Checked, checkSettings, readSettings, updateSettings } from "@stagefright5/pi-extension-utils/settings";
import { type Static, Type } from "typebox";
import type { Selection } from "./selection.ts";

export interface Settings {
	selection: Selection;
	summarize: "auto" | "always" | "never";
	model: string | undefined;
	/** Whether a run that changed files ends with a line that sums it up. */
	recap: boolean;
	/** Why explanations are off, when the settings are invalid. */
	problem?: string;
}

export interface SettingsStore {
	/** Reads on first use, because Pi's settings are not available while an extension loads. */
	current(): Settings;
	/** Saves a change to the selection. Rejects with a message for the user. */
	select(change: (selection: Selection) => Selection): Promise<void>;
}

const FILE = "tool-explain.json";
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
const OwnSettings = Type.Object({ toolExplain: Type.Optional(ToolExplain) });
const FallbackSettings = Type.Object({ codemodeExplain: Type.Optional(Type.Object({ model: Model })) });

export function createSettingsStore(pi: ExtensionAPI): SettingsStore {
	let settings: Settings | undefined;
	const current = (): Settings => (settings ??= loadSettings(pi.getSettings()));
	return {
		current,
		async select(change) {
			let { selection } = current();
			await updateSettings(FILE, SavedSelection, (saved): SavedSelection => {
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

/** Combines Pi's merged settings with the picker's file. Anything invalid turns explanations off. */
export function loadSettings(piSettings: unknown): Settings {
	const defaults = checkDefaults(piSettings);
	if (defaults.status === "invalid") return turnedOff(defaults.message);
	const file = readSettings(FILE, ToolExplain);
	if (file.status === "invalid") return turnedOff(file.message);
	const saved = file.status === "valid" ? file.value : {};
	const { summarize = "auto", model } = defaults.value;
	const selection = toSelection(saved.tools === undefined ? { ...defaults.value, ...saved } : saved);
	return { selection, summarize, model, recap: saved.recap ?? defaults.value.recap ?? true };
}

function checkDefaults(piSettings: unknown): Checked<Static<typeof ToolExplain>> {
	const own = checkSettings(PI_SOURCE, OwnSettings, piSettings);
	if (own.status === "invalid") return own;
	const value = own.value.toolExplain ?? {};
	// Ignoring a misspelt `summarize` or `excludeTools` would send what the user meant to keep back.
	const known = Object.keys(ToolExplain.properties);
	const unknown = Object.keys(value).find((key) => !known.includes(key));
	if (unknown !== undefined) {
		const message = `${PI_SOURCE}: "toolExplain" has no key ${JSON.stringify(unknown)}, only ${known.join(", ")}`;
		return { status: "invalid", message };
	}
	if (value.model !== undefined) return { status: "valid", value };
	const fallback = checkSettings(PI_SOURCE, FallbackSettings, piSettings);
	if (fallback.status === "invalid") return fallback;
	return { status: "valid", value: { ...value, model: fallback.value.codemodeExplain?.model } };
}

function toSelection({ tools = "all", excludeTools = [] }: SavedSelection): Selection {
	return tools === "all"
		? { mode: "all", excluded: excludeTools }
		: { mode: "selected", tools: tools.filter((name) => !excludeTools.includes(name)) };
}

function turnedOff(cause: string): Settings {
	const problem = `Tool explanations are off until you fix this and /reload. ${cause}`;
	return { selection: { mode: "selected", tools: [] }, summarize: "never", model: undefined, recap: false, problem };
}
