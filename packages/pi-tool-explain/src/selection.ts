/** Which tools get an explained row. Mode `all` also covers tools that do not exist yet. */
export type Selection = { mode: "all"; excluded: readonly string[] } | { mode: "selected"; tools: readonly string[] };

export function isSelected(selection: Selection, toolName: string): boolean {
	return selection.mode === "all" ? !selection.excluded.includes(toolName) : selection.tools.includes(toolName);
}

/** The names that the selection itself holds, registered or not. */
export function savedNames(selection: Selection): readonly string[] {
	return selection.mode === "all" ? selection.excluded : selection.tools;
}

export function withTool(selection: Selection, toolName: string, enabled: boolean): Selection {
	const others = savedNames(selection).filter((name) => name !== toolName);
	return selection.mode === "all"
		? { mode: "all", excluded: enabled ? others : [...others, toolName] }
		: { mode: "selected", tools: enabled ? [...others, toolName] : others };
}

/** Going to `selected` keeps what is enabled among `known`; going to `all` enables everything. */
export function withMode(selection: Selection, mode: Selection["mode"], known: readonly string[]): Selection {
	if (mode === selection.mode) return selection;
	return mode === "all" ? { mode, excluded: [] } : { mode, tools: known.filter((name) => isSelected(selection, name)) };
}

export function describeSelection(selection: Selection): string {
	const names = savedNames(selection).join(", ");
	if (selection.mode === "all") return names ? `All tools except ${names}` : "All tools";
	return names ? `Only ${names}` : "No tools: explanations are off";
}
