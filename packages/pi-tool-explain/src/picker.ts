import { type ExtensionCommandContext, getSettingsListTheme, type Theme } from "@earendil-works/pi-coding-agent";
import {
	type Component,
	type SettingItem,
	SettingsList,
	type SettingsListTheme,
	truncateToWidth,
} from "@earendil-works/pi-tui";
import { attempt } from "@stagefright5/pi-extension-utils/attempt";
import { tell } from "@stagefright5/pi-extension-utils/notice";
import { oneLine } from "@stagefright5/pi-extension-utils/text";
import { screenHeight } from "./pi/screen.ts";
import { describeSelection, isSelected, type Selection, savedNames, withMode, withTool } from "./selection.ts";
import type { SettingsStore } from "./settings.ts";

// Providers allow no space in a tool's name, so this is never one.
const MODE_ID = " mode";
const CANNOT_DRAW = "This version of Pi cannot draw the list of tools. Esc closes it.";
const WIDTH = 72;
const MOST_VISIBLE = 12;
/** The lines of the popup that are not items: frame, subtitle, search box, position, description and hint. */
const OTHER_LINES = 11;

/** Opens the popup, saves each change as it is made, and says whether any was saved. */
export async function pickTools(
	ctx: ExtensionCommandContext,
	settings: SettingsStore,
	registered: readonly string[],
): Promise<boolean> {
	const selection = (): Selection => settings.current().selection;
	const before = selection();
	const names = [...new Set([...registered, ...savedNames(before)])].sort();
	const items = (): SettingItem[] => itemsFor(selection(), names, registered);
	let saving = Promise.resolve();

	await ctx.ui.custom<void>(
		(tui, theme, _keybindings, done) => {
			const save = (id: string, value: string): Promise<void> =>
				settings
					.select((current) =>
						id === MODE_ID
							? withMode(current, value === "All" ? "all" : "selected", names)
							: withTool(current, id, value === "on"),
					)
					.catch((error: Error) => tell(ctx, error.message, "error"))
					.then(() => {
						for (const item of items()) list.updateValue(item.id, item.currentValue);
						tui.requestRender();
					});
			const onChange = (id: string, value: string): void => {
				// The change is saved by then, and an unhandled rejection would end Pi.
				saving = saving.then(() => save(id, value)).catch(() => {});
			};
			const visible = Math.max(1, Math.min(MOST_VISIBLE, screenHeight(tui) - OTHER_LINES));
			const list = new SettingsList(items(), visible, listTheme(), onChange, done, { enableSearch: true });
			return framed(list, () => describeSelection(selection()), theme);
		},
		{ overlay: true, overlayOptions: { width: WIDTH } },
	);
	await saving;
	return selection() !== before;
}

function itemsFor(selection: Selection, names: readonly string[], registered: readonly string[]): SettingItem[] {
	const mode: SettingItem = {
		id: MODE_ID,
		label: "Mode",
		description: "With All, tools that you add later are explained too.",
		currentValue: selection.mode === "all" ? "All" : "Selected",
		values: ["All", "Selected"],
	};
	const tools = names.map((name) => ({
		id: name,
		label: oneLine(name),
		description: registered.includes(name)
			? "On shows each call as one line. Off leaves it to Pi."
			: "Named in your settings, but this session has no such tool.",
		currentValue: isSelected(selection, name) ? "on" : "off",
		values: ["on", "off"],
	}));
	return [mode, ...tools];
}

/** The list's own hint says that Esc cancels, but every change has been saved by then. */
function listTheme(): SettingsListTheme {
	const base = getSettingsListTheme();
	return { ...base, hint: (text) => base.hint(text.replace("to cancel", "to close").replace("settings", "tools")) };
}

function framed(list: SettingsList, subtitle: () => string, theme: Theme): Component {
	const border = (text: string): string => theme.fg("border", text);
	const heading = (): string[] => [
		theme.bold(theme.fg("accent", "Tool explanations")),
		theme.fg("muted", oneLine(subtitle())),
	];
	const inside = (width: number): number => Math.max(1, width - 4);
	function draw(width: number): string[] {
		const rule = "─".repeat(inside(width) + 2);
		const body = [...heading(), ...list.render(inside(width))].map(
			(line) => `${border("│")} ${truncateToWidth(line, inside(width), "…", true)} ${border("│")}`,
		);
		return [border(`╭${rule}╮`), ...body, border(`╰${rule}╯`)];
	}
	// A throw in any of these would end Pi.
	return {
		render: (width) => (attempt(() => draw(width)) ?? [CANNOT_DRAW]).map((line) => truncateToWidth(line, width, "")),
		handleInput: (data) => attempt(() => list.handleInput(data)),
		handleMouse: (event) =>
			attempt(() =>
				list.handleMouse({ ...event, x: event.x - 2, y: event.y - 1 - heading().length, width: inside(event.width) }),
			),
		invalidate: () => attempt(() => list.invalidate()),
	};
}
