import { type ExtensionAPI, VERSION } from "@earendil-works/pi-coding-agent";
import { tell } from "@stagefright5/pi-extension-utils/notice";
import { isAtLeast } from "@stagefright5/pi-extension-utils/version";

// On the global object, because Pi loads the extension afresh for each session and reload.
const TOLD = Symbol.for("pi-tool-explain.unsupported");

/** The first versions with the renderer API do not say whether a call ran, nor for how long. */
export function isSupported(pi: ExtensionAPI): boolean {
	return "registerToolRenderer" in pi && isAtLeast(VERSION, "1.3.0");
}

export function sayUnsupportedOnce(pi: ExtensionAPI): void {
	pi.on("session_start", (_event, ctx) => {
		if (Reflect.has(globalThis, TOLD)) return;
		Reflect.set(globalThis, TOLD, true);
		tell(ctx, `pi-tool-explain needs Pi 1.3.0 or later, and does nothing on Pi ${VERSION}.`, "warning");
	});
}
