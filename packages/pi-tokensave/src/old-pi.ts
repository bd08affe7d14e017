import { type ExtensionAPI, VERSION } from "@earendil-works/pi-coding-agent";
import { tell } from "@stagefright5/pi-extension-utils/notice";
import { isAtLeast } from "@stagefright5/pi-extension-utils/version";

const OLDEST = "1.3.0";

/** Without prompt sections and tools that start inactive, every project would pay for the rules and all six tools. */
export function isOldPi(): boolean {
	return !isAtLeast(VERSION, OLDEST);
}

export function askForNewerPi(pi: ExtensionAPI): void {
	pi.on("session_start", ({ reason }, ctx) => {
		if (reason !== "startup" && reason !== "reload") return;
		tell(ctx, `pi-tokensave is off: it needs Pi ${OLDEST} or later, and this is Pi ${VERSION}.`, "warning");
	});
}
