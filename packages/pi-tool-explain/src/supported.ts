import { type ExtensionAPI, VERSION } from "@earendil-works/pi-coding-agent";
import { tell } from "@stagefright5/pi-extension-utils/notice";

// On the global object, because Pi loads the extension afresh for each session and reload.
const TOLD = Symbol.for("pi-tool-explain.unsupported");

/** The first versions with the renderer API do not say whether a call ran, nor for how long. */
export function isSupported(pi: ExtensionAPI): boolean {
	const [major = 0, minor = 0] = VERSION.split(".").map(Number);
	return "registerToolRenderer" in pi && (major > 1 || (major === 1 && minor >= 3));
}

export function sayUnsupportedOnce(pi: ExtensionAPI): void {
	pi.on("session_start", (_event, ctx) => {
		if (Reflect.has(globalThis, TOLD)) return;
		Reflect.set(globalThis, TOLD, true);
		tell(ctx, `pi-tool-explain needs Pi 1.3.0 or later, and does nothing on Pi ${VERSION}.`, "warning");
	});
}
