import type { ExtensionContext } from "@earendil-works/pi-coding-agent";
import { withoutControls } from "./text.ts";

export type Level = "info" | "warning" | "error";

/** Shows the user a message. Print and JSON modes drop notices, so there it goes to standard error. */
export function tell(ctx: ExtensionContext, message: string, level: Level = "info"): void {
	if (ctx.hasUI) ctx.ui.notify(withoutControls(message), level);
	else console.error(withoutControls(message));
}
