/** What we have observed of Pi's own tool renderers, and of how Pi calls ours. */
import { createEditToolDefinition, type ToolRenderers } from "@earendil-works/pi-coding-agent";
import { attempt } from "@stagefright5/pi-extension-utils/attempt";

export type RenderContext = Parameters<NonNullable<ToolRenderers["renderCall"]>>[2];

/** Pi's renderers for these run a timer of their own, which would count from the moment of expanding. */
const SELF_TIMED = new Set(["bash", "powershell", "codemode"]);

let builtInEdit: Pick<ToolRenderers, "renderCall" | "renderResult"> | undefined;

/** Every edit tool that Pi makes has the same two renderers. If that stops, edits keep Pi's own row. */
export function areBuiltInEdit({ renderCall, renderResult }: ToolRenderers): boolean {
	builtInEdit ??= attempt(() => createEditToolDefinition(".") as ToolRenderers);
	return (
		builtInEdit !== undefined && renderCall === builtInEdit.renderCall && renderResult === builtInEdit.renderResult
	);
}

/** The TUI first draws a call before it starts. Only an HTML export begins with one that has started. */
export function isExport(firstContext: RenderContext): boolean {
	return firstContext.executionStarted;
}

/** The context for a tool's own renderers, which first see a call when its row is expanded. */
export function lateContext(toolName: string, context: RenderContext, hasResult: boolean): RenderContext {
	return {
		...context,
		expanded: true,
		executionStarted: context.executionStarted && !SELF_TIMED.has(toolName),
		// Complete arguments make edit preview itself against the file, which by now it has already changed.
		argsComplete: context.argsComplete && (toolName !== "edit" || !hasResult),
	};
}
