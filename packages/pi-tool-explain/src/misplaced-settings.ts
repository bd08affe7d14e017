/** Finds settings that are plainly meant for this extension, and stand where it does not read them. */
import { isRecord } from "./summary/json.ts";

export interface Misplaced {
	/** The keys that lead to it, joined by dots. */
	path: string;
	saysNever: boolean;
}

/** At the top level, `tools` and `model` are more likely meant for Pi. */
const KEYS_ONLY_WE_HAVE = new Set(["summarize", "summarise", "excludeTools", "recap"]);
const MAX_DEPTH = 3;

export function misplacedInPiSettings(settings: Record<string, unknown>): Misplaced[] {
	const { toolExplain: _inPlace, codemodeExplain, packages, ...others } = settings;
	const ourPackages = [packages].flat().filter((entry) => isRecord(entry) && namesExtension(String(entry.source)));
	return [
		...ourKeysIn(others, ""),
		...ourKeysIn(codemodeExplain, "codemodeExplain."),
		...ourPackages.flatMap((entry) => ourKeysIn(entry, "packages.")),
		...underExtensionName(others, []),
	];
}

/** The file takes its keys at the top level. Other keys are kept in it, but none may swallow a "never". */
export function misplacedInOwnFile(settings: Record<string, unknown>): Misplaced[] {
	const { summarize: _inPlace, ...others } = settings;
	const nevers = Object.keys(others).filter((key) => isNever(others[key]) && !namesExtension(key));
	return [...nevers.map((path) => ({ path, saysNever: true })), ...underExtensionName(others, [])];
}

function ourKeysIn(section: unknown, prefix: string): Misplaced[] {
	return Object.entries(isRecord(section) ? section : {})
		.filter(([key]) => KEYS_ONLY_WE_HAVE.has(key))
		.map(([key, value]) => ({ path: prefix + key, saysNever: isNever(value) }));
}

/** `"pi-tool-explain": {…}`, `"toolExplain.summarize": …`, `"extensions": {"toolExplain": {…}}`. */
function underExtensionName(value: unknown, keys: string[]): Misplaced[] {
	if (isRecord(value) && keys.length < MAX_DEPTH) {
		return Object.entries(value).flatMap(([key, inner]) => underExtensionName(inner, [...keys, key]));
	}
	const isOurs = keys.some((key) => namesExtension(key.replace(/\.\w+$/, "")));
	return isOurs ? [{ path: keys.join("."), saysNever: isNever(value) }] : [];
}

function namesExtension(name: string): boolean {
	return /tool[ _-]?explain(?:@[\w.]+|\/)?$/i.test(name);
}

function isNever(value: unknown): boolean {
	return typeof value === "string" && value.trim().toLowerCase() === "never";
}
