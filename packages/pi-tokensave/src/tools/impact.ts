import { Type } from "typebox";
import { describeChangesImpact, describeFileImpact } from "./impact-files.ts";
import { describeSymbolImpact } from "./impact-symbol.ts";
import { locate, readLiteral, readNamed } from "./input.ts";
import { indexTool } from "./tool.ts";

export const impactTool = indexTool({
	name: "tokensave_impact",
	description: "Dependents and affected tests of a symbol or file; with neither, of uncommitted changes",
	parameters: Type.Object({ name: Type.Optional(Type.String()), file: Type.Optional(Type.String()) }),
	prepare({ name, file }, place) {
		if (name?.trim()) {
			const asked = readNamed(place, name, file);
			return (view) => describeSymbolImpact(view, place, asked);
		}
		if (!file?.trim()) return (view) => describeChangesImpact(view, place);
		const path = locate(place, readLiteral("file", file).replace(/:\d+(-\d+)?$/, ""));
		return (view) => describeFileImpact(view, place, path);
	},
});
