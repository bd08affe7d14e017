import type { Static, TSchema } from "typebox";
import type { Reader } from "../freshness/code-index.ts";
import type { Place } from "../paths.ts";

/** A tool that answers from the index. Its name, description and parameters are sent with every request. */
export interface IndexTool<Schema extends TSchema = TSchema> {
	name: string;
	description: string;
	parameters: Schema;
	/** Checks the input before anything is started, and gives what to ask of the index. */
	prepare(params: Static<Schema>, place: Place): Reader<string>;
}

/** Infers the type of `prepare`'s parameters from the schema. */
export function indexTool<Schema extends TSchema>(tool: IndexTool<Schema>): IndexTool {
	return tool;
}
