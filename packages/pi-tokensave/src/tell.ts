import { stripVTControlCharacters } from "node:util";
import type { ExtensionContext } from "@earendil-works/pi-coding-agent";

export type Level = "info" | "warning" | "error";

/** Shows the user a message. Print and JSON modes drop notices, so there it goes to standard error. */
export function tell(ctx: ExtensionContext, message: string, level: Level = "info"): void {
	if (ctx.hasUI) ctx.ui.notify(printable(message), level);
	else console.error(printable(message));
}

/** Paths and TokenSave's errors can hold anything, and Pi passes escape sequences on to the terminal. */
export function printable(text: string): string {
	return stripVTControlCharacters(text).replaceAll(/[^\P{Cc}\n]/gu, " ");
}
