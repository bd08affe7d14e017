import { Type } from "typebox";
import { expect, test } from "vitest";
import { readEntry } from "../src/entries.ts";

const Note = Type.Object({ text: Type.String() });

test.each([
	[
		{ type: "custom", customType: "note", data: { text: "kept", later: 1 } },
		{ text: "kept", later: 1 },
	],
	[{ type: "custom_message", customType: "note", details: { text: "kept" } }, { text: "kept" }],
	[{ type: "custom", customType: "other", data: { text: "theirs" } }, undefined],
	[{ type: "custom", customType: "note", data: { text: 7 } }, undefined],
	[{ type: "custom", customType: "note", data: null }, undefined],
	[{ type: "custom", customType: "note" }, undefined],
	[{ type: "message", customType: "note", data: { text: "no" } }, undefined],
])("%j gives %j", (entry, expected) => {
	expect(readEntry(entry, "note", Note)).toEqual(expected);
});
