import { secretFilesIn } from "../secrets/files.ts";
import { isSecretName, MASK } from "../secrets/mask.ts";
import { excerpt, opening } from "../text/line.ts";

const MAX_TEXT_LENGTH = 400;
const MAX_NAME_LENGTH = 100;
const MAX_ITEMS = 10;
const MAX_VALUES = 60;
const VALUE_FIELD = /val(ue)?s?$|text/i;

/** Any tool's arguments as JSON that is masked and of bounded size, with the secret files that they name. */
export function maskedJson(toolName: string, args: unknown): { json: string; secretFiles: string[] } {
	const secretFiles: string[] = [];
	let values = 0;

	function mask(value: unknown): unknown {
		if (++values > MAX_VALUES) return "…";
		if (typeof value === "string") {
			secretFiles.push(...secretFilesIn(opening(value)).slice(0, MAX_ITEMS));
			return excerpt(value, MAX_TEXT_LENGTH);
		}
		if (Array.isArray(value)) {
			const items = value
				.slice(0, MAX_ITEMS)
				.map((item, at) => (isSecretWord(item, value[at - 1]) ? MASK : mask(item)));
			return value.length > MAX_ITEMS ? [...items, "…"] : items;
		}
		if (!isRecord(value)) return value;
		// Small values first, so that a path is seen and sent however large the content beside it.
		const entries = Object.entries(value).sort(([, a], [, b]) => bulk(a) - bulk(b));
		const kept = entries.slice(0, MAX_VALUES);
		// What a value is may be said beside it, or only by the tool: {name: "API_KEY", value}, `create_secret`.
		const holdsSecret = [toolName, ...kept.filter(([name]) => !VALUE_FIELD.test(name)).flat()].some(namesSecret);
		return Object.fromEntries(
			kept.map(([name, item]) => {
				const isSecret = namesSecret(name) || (holdsSecret && VALUE_FIELD.test(name));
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
function isSecretWord(item: unknown, previous: unknown): boolean {
	const follows = namesSecret(previous) || previous === "-u" || previous === "--user" || previous === "-p";
	return follows || (typeof item === "string" && /^-[pu][^-]/.test(item));
}

function namesSecret(value: unknown): boolean {
	return typeof value === "string" && value.length <= MAX_NAME_LENGTH && isSecretName(value);
}

function bulk(value: unknown): number {
	if (typeof value === "string") return value.length > MAX_TEXT_LENGTH ? 1 : 0;
	return typeof value === "object" ? 2 : 0;
}
