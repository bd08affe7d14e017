import type { SessionEntry } from "@earendil-works/pi-coding-agent";
import type { Static, TSchema } from "typebox";
import { Check } from "typebox/value";

/**
 * What an extension stored in a session entry: the `data` of a custom entry, or the `details` of a custom message.
 * Session files get edited and cut short, so an entry that fails the schema gives undefined, like one of another type.
 */
export function readEntry<Schema extends TSchema>(
	entry: SessionEntry,
	customType: string,
	schema: Schema,
): Static<Schema> | undefined {
	if ((entry.type !== "custom" && entry.type !== "custom_message") || entry.customType !== customType) return undefined;
	const stored = entry.type === "custom" ? entry.data : entry.details;
	return Check(schema, stored) ? stored : undefined;
}
