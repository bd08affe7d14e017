import { secretFilesIn } from "../secrets/files.ts";
import { MASK } from "../secrets/mask.ts";
import { isSecretName, isSmallNumber } from "../secrets/names.ts";
import { opening, READ_CHARS } from "../text/line.ts";
import { excerpt } from "./excerpt.ts";

const MAX_TEXT_LENGTH = 400;
const MAX_NAME_LENGTH = 100;
const MAX_ITEMS = 10;
const MAX_VALUES = 60;
/** A field whose name does not say what it holds. */
const VALUE_FIELD = /val(ue)?s?$|text/i;
const FLAGS_BEFORE_A_SECRET = new Set<unknown>(["-u", "--user", "-p"]);

/** Any tool's arguments as JSON that is masked and of bounded size, with the secret files that they name. */
export function maskedJson(toolName: string, args: unknown): { json: string; secretFiles: string[] } {
	const secretFiles: string[] = [];
	let values = 0;

	function mask(value: unknown): unknown {
		if (++values > MAX_VALUES) return "…";
		if (Array.isArray(value)) return maskList(value);
		if (isRecord(value)) return maskRecord(value);
		if (typeof value !== "string") return value;
		secretFiles.push(...secretFilesIn(opening(value, READ_CHARS)).slice(0, MAX_ITEMS));
		return excerpt(value, MAX_TEXT_LENGTH);
	}

	function maskList(list: unknown[]): unknown[] {
		const items = list.slice(0, MAX_ITEMS).map((item, at) => (isSecretItem(item, list[at - 1]) ? MASK : mask(item)));
		return list.length > MAX_ITEMS ? [...items, "…"] : items;
	}

	function maskRecord(record: Record<string, unknown>): Record<string, unknown> {
		// Small values come first, so that a path is seen and sent however large the content beside it is.
		const entries = Object.entries(record).sort(([, a], [, b]) => sizeClass(a) - sizeClass(b));
		const kept = entries.slice(0, MAX_VALUES);
		// What a value is may be said beside it, or only by the tool: {name: "API_KEY", value}, `create_secret`.
		const isAboutSecret = [toolName, ...kept.filter(([name]) => !VALUE_FIELD.test(name)).flat()].some(namesSecret);
		return Object.fromEntries(
			kept.map(([name, item]) => {
				const isSecret = namesSecret(name) ? !isFlagOrCount(name, item) : isAboutSecret && VALUE_FIELD.test(name);
				return [excerpt(name, MAX_NAME_LENGTH), isSecret ? MASK : mask(item)];
			}),
		);
	}

	return { json: JSON.stringify(mask(args)) ?? "", secretFiles };
}

export function isRecord(value: unknown): value is Record<string, unknown> {
	return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** A list may be a command line, or a name and its value: ["-u", "a:b"], ["-px"], ["Authorization", "x"]. */
function isSecretItem(item: unknown, previous: unknown): boolean {
	if (namesSecret(previous) || FLAGS_BEFORE_A_SECRET.has(previous)) return true;
	return typeof item === "string" && /^-[pu][^-]/.test(item);
}

function namesSecret(value: unknown): boolean {
	return typeof value === "string" && value.length <= MAX_NAME_LENGTH && isSecretName(value);
}

function isFlagOrCount(name: string, value: unknown): boolean {
	return typeof value === "boolean" || (typeof value === "number" && isSmallNumber(name, String(value)));
}

function sizeClass(value: unknown): number {
	if (typeof value === "string") return value.length > MAX_TEXT_LENGTH ? 1 : 0;
	return typeof value === "object" ? 2 : 0;
}
