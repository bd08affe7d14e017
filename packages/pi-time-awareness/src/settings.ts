import { join } from "node:path";
import { checkSettings, readSettings } from "@stagefright5/pi-extension-utils/settings";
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
const KEYS = Object.keys(Schema.properties);

/** The user's settings, and a warning for each that cannot be used. Each key stands or falls by itself. */
export function loadSettings(agentDirectory: string): { settings: Settings; warnings: string[] } {
	const path = join(agentDirectory, FILE);
	const file = readSettings(path, Type.Object({}));
	if (file.status === "invalid") {
		return { settings: DEFAULTS, warnings: [`pi-time-awareness is using its defaults. ${file.message}`] };
	}
	const settings = { ...DEFAULTS };
	const warnings: string[] = [];
	for (const [key, value] of Object.entries(file.status === "valid" ? file.value : {})) {
		try {
			Object.assign(settings, readKey(path, key, value));
		} catch (error) {
			warnings.push(`pi-time-awareness ignored a setting. ${(error as Error).message}`);
		}
	}
	return { settings, warnings };
}

function readKey(path: string, key: string, value: unknown): Partial<Settings> {
	const checked = checkSettings(path, Schema, { [key]: value });
	if (checked.status === "invalid") throw new Error(checked.message);
	const { intervalMinutes, timeZone } = checked.value;
	if (intervalMinutes !== undefined) return { intervalMs: intervalMinutes * MINUTE_MS };
	if (timeZone === undefined) {
		throw new Error(`${path}: ${JSON.stringify(key)} is unknown. The keys are ${KEYS.join(" and ")}.`);
	}
	try {
		readingAt(0, timeZone);
	} catch (cause) {
		throw new Error(`${path}: "timeZone": ${(cause as Error).message}`, { cause });
	}
	return { timeZone };
}
