import type { ExtensionContext } from "@earendil-works/pi-coding-agent";
import { withoutControls } from "./text/line.ts";

/** Shows a message in any mode. Print and JSON modes have no notices, and their stdout belongs to the model. */
export function tell(ctx: ExtensionContext, message: string, level: "info" | "warning" | "error"): void {
	if (ctx.hasUI) ctx.ui.notify(withoutControls(message), level);
	else console.error(withoutControls(message));
}
