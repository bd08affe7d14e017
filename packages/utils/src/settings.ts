import { appendFileSync, mkdirSync, readFileSync } from "node:fs";
import { dirname } from "node:path";
import type { Static, TObject } from "typebox";
import { Check, Errors } from "typebox/value";

export type Checked<Value> = { status: "valid"; value: Value } | { status: "invalid"; message: string };
export type SettingsRead<Value> = Checked<Value> | { status: "missing" };

const OWNER_ONLY = 0o600;
const TYPE_NAMES: Record<string, string> = {
	array: "a list in square brackets",
	boolean: "true or false, without quotes",
	number: "a number, without quotes",
	object: "an object in curly braces",
	string: "a string in double quotes",
};

/** Reads a JSON file. It never throws: whatever stops the read is in the message. */
export function readSettings<Schema extends TObject>(path: string, schema: Schema): SettingsRead<Static<Schema>> {
	try {
		const text = new TextDecoder("utf-8", { fatal: true }).decode(readFileSync(path));
		return text.trim() === "" ? { status: "missing" } : checkSettings(path, schema, JSON.parse(text));
	} catch (error) {
		const { code, message } = error as NodeJS.ErrnoException;
		if (code === "ENOENT") return { status: "missing" };
		return { status: "invalid", message: `${path}: ${message}` };
	}
}

/**
 * Merges `change` into the file as it is now, so keys that the schema does not name, or that another Pi has just
 * written, stay. Rejects, with a message for the user, when the file is invalid or cannot be written.
 */
export async function updateSettings<Schema extends TObject>(
	path: string,
	schema: Schema,
	change: (current: Partial<Static<Schema>>) => Partial<Static<Schema>>,
): Promise<void> {
	// Imported first, so that nothing runs between the read and the write.
	const { default: writeFileAtomic } = await import("write-file-atomic");
	const read = readSettings(path, schema);
	if (read.status === "invalid") throw new Error(`${read.message}. Nothing was saved: fix or delete that file first.`);
	const current = read.status === "valid" ? read.value : {};
	const text = `${JSON.stringify({ ...current, ...change(current) }, null, 2)}\n`;
	try {
		mkdirSync(dirname(path), { recursive: true });
		// An atomic write would replace a link whose target is missing, and a read-only file. Appending nothing creates
		// the first and refuses the second.
		appendFileSync(path, "", { mode: OWNER_ONLY });
		writeFileAtomic.sync(path, text, { mode: OWNER_ONLY });
	} catch (error) {
		throw new Error(`Could not save ${path}: ${(error as Error).message}`, { cause: error });
	}
}

/** Validates settings from any source. The message names `source`, the first bad key and what belongs there. */
export function checkSettings<Schema extends TObject>(
	source: string,
	schema: Schema,
	value: unknown,
): Checked<Static<Schema>> {
	if (Check(schema, value)) {
		const slip = misspelling(Object.keys(value), Object.keys(schema.properties));
		return slip ? { status: "invalid", message: `${source}: ${slip}` } : { status: "valid", value };
	}
	const errors = Errors(schema, value);
	const path = errors.map((error) => error.instancePath).reduce((a, b) => (b.startsWith(a) ? b : a));
	const expected = errors.filter((error) => error.instancePath === path && error.keyword !== "anyOf");
	const key = path === "" ? "the top level" : JSON.stringify(path.slice(1).replaceAll("/", "."));
	return { status: "invalid", message: `${source}: ${key} must be ${describeExpected(expected)}` };
}

/** Unknown keys are allowed, but `timezone` for `timeZone` would be a setting that silently does nothing. */
function misspelling(keys: string[], known: string[]): string | undefined {
	const letters = (key: string): string => key.toLowerCase().replace(/[ _-]/g, "");
	for (const key of keys) {
		const meant = known.find((name) => letters(name) === letters(key));
		if (meant && !keys.includes(meant)) return `"${key}" must be spelled "${meant}"`;
	}
	return undefined;
}

function describeExpected(errors: ReturnType<typeof Errors>): string {
	// Keyed by union member: a literal fails on its type and then on its value, and the value says more.
	const byMember = new Map(errors.map((error) => [error.schemaPath, error]));
	return [...byMember.values()]
		.flatMap((error) => {
			if (error.keyword === "enum") return error.params.allowedValues.map((value) => JSON.stringify(value));
			if (error.keyword === "const") return JSON.stringify(error.params.allowedValue);
			if (error.keyword === "type") return [error.params.type].flat().map((type) => TYPE_NAMES[type] ?? type);
			if (error.keyword === "minLength") return "a string that is not empty";
			return error.message.replace(/^must be /, "");
		})
		.join(" or ");
}
