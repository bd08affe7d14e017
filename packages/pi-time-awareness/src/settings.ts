import { readSettings, settingsPath } from "@stagefright5/pi-extension-utils/settings";
import { Type } from "typebox";
import { MINUTE_MS } from "./format.ts";
import { readingAt } from "./zone.ts";

export interface Settings {
	intervalMs: number;
	/** Undefined means the runtime's own zone. */
	timeZone: string | undefined;
}

export const DEFAULTS: Settings = { intervalMs: 60 * MINUTE_MS, timeZone: undefined };

const FILE = "pi-time-awareness.json";
const Schema = Type.Object({
	intervalMinutes: Type.Optional(Type.Number({ exclusiveMinimum: 0 })),
	timeZone: Type.Optional(Type.String()),
});

/** The user's settings, or the defaults and what is wrong with the file. */
export function loadSettings(): { settings: Settings; problem?: string } {
	const read = readSettings(FILE, Schema);
	if (read.status === "missing") return { settings: DEFAULTS };
	if (read.status === "invalid") return { settings: DEFAULTS, problem: read.message };
	const { intervalMinutes, timeZone } = read.value;
	try {
		readingAt(0, timeZone);
	} catch (error) {
		return { settings: DEFAULTS, problem: `${settingsPath(FILE)}: "timeZone": ${(error as Error).message}` };
	}
	return { settings: { intervalMs: intervalMinutes ? intervalMinutes * MINUTE_MS : DEFAULTS.intervalMs, timeZone } };
}
