import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { attempt } from "@stagefright5/pi-extension-utils/attempt";
import { expandHome, type Place, relativePath } from "../paths.ts";
import { argumentLine, clipStart } from "../text/line.ts";
import type { FileName } from "./tool.ts";

const NAME_LENGTH = 120;

export function fileNamed(path: string, place: Place): FileName {
	const relative = relativePath(path, place);
	const masked = argumentLine(relative, Number.POSITIVE_INFINITY);
	const shown = clipStart(masked, NAME_LENGTH);
	return { shown, absolute: masked === relative ? absolutePath(path, place) : undefined };
}

/** The directory that a search or a listing covers. Empty for the project itself, and undefined for a bad argument. */
export function directoryName(path: unknown, place: Place): string | undefined {
	if (path !== undefined && typeof path !== "string") return undefined;
	const { shown } = fileNamed(path ?? ".", place);
	return shown === "." || shown === "./" ? "" : shown;
}

/** The file that Pi's tools take a path to mean. Undefined for a malformed URL. */
function absolutePath(path: string, place: Place): string | undefined {
	return path.startsWith("file://") ? attempt(() => fileURLToPath(path)) : resolve(place.cwd, expandHome(path, place));
}
