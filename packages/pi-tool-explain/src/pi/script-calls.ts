/** Reads codemode's undocumented list of a script's calls. If its shape changes, a script's row lists none. */
import { parseStreamingJson } from "@earendil-works/pi-ai";
import { attempt } from "@stagefright5/pi-extension-utils/attempt";
import { type Static, Type } from "typebox";
import { Check } from "typebox/value";
import type { Result } from "./results.ts";

/** Codemode cuts `args`, which is JSON, at 200 characters, and `error` at 500. */
const ScriptCall = Type.Object({
	id: Type.String(),
	name: Type.String(),
	args: Type.String(),
	status: Type.Enum(["ok", "error", "running", "cancelled"]),
	error: Type.Optional(Type.String()),
});
export type ScriptCall = Static<typeof ScriptCall>;
const Details = Type.Object({ calls: Type.Array(ScriptCall) });

const SCRIPT_ERROR = "\nScript error:\n";

export function scriptCallsIn({ details }: Result): ScriptCall[] {
	return Check(Details, details) ? details.calls : [];
}

/** As much of a listed call's arguments as is left. */
export function listedArguments({ args }: ScriptCall): unknown {
	return attempt((): unknown => JSON.parse(args)) ?? attempt((): unknown => parseStreamingJson(args));
}

export function hasCutArguments({ args }: ScriptCall): boolean {
	return args.endsWith("...");
}

/** What the script threw, which follows all that it printed. */
export function scriptErrorIn(text: string): string | undefined {
	const start = text.lastIndexOf(SCRIPT_ERROR);
	return start < 0 ? undefined : text.slice(start + SCRIPT_ERROR.length);
}
