import { createHash, type Hash } from "node:crypto";
import { replacementsOf } from "./edit.ts";
import { isRecord } from "./json.ts";

/** A tool may rewrite its arguments in place as it starts. Its row must still find the key that was requested. */
const known = new WeakMap<object, { toolName: string; key: string }>();

/** Identifies a call by its tool and its arguments in any key order. Saved sessions hold these keys. */
export function callKey(toolName: string, args: unknown): string {
	if (!isRecord(args)) return digest(toolName, args);
	const seen = known.get(args);
	if (seen?.toolName === toolName) return seen.key;
	const key = digest(toolName, args);
	known.set(args, { toolName, key });
	return key;
}

function digest(toolName: string, args: unknown): string {
	const hash = createHash("sha256");
	// An edit is saved as the model spelled it, but shown after /reload as Pi rewrote it.
	const edits = toolName === "edit" && isRecord(args) ? replacementsOf(args) : [];
	feed(hash, [toolName, isRecord(args) && edits.length > 0 ? { path: args.path, edits } : args]);
	return hash.digest("base64url").slice(0, 22);
}

/** Strings go in as they are: quoting a large one as JSON would cost more than hashing it. */
function feed(hash: Hash, root: unknown): void {
	const pending = [root];
	while (pending.length > 0) {
		const value = pending.pop();
		if (typeof value === "string") hash.update(`"${value.length}:`).update(value);
		else if (Array.isArray(value)) {
			hash.update(`[${value.length}:`);
			for (const item of value) pending.push(item);
		} else if (isRecord(value)) {
			const names = Object.keys(value).filter((name) => value[name] !== undefined);
			hash.update(`{${names.length}:`);
			for (const name of names.sort()) pending.push(value[name], name);
		} else hash.update(`${JSON.stringify(value)},`);
	}
}
