import type { ToolRenderers } from "@earendil-works/pi-coding-agent";
import type { Component } from "@earendil-works/pi-tui";
import { dangersOf } from "./call.ts";
import { headerLines, INDENT } from "./header.ts";
import { padded } from "./layout.ts";
import { noteLines } from "./notes.ts";
import { Original, type RenderInput } from "./original.ts";
import type { RowServices } from "./row.ts";
import { type Progress, viewOf } from "./view.ts";

/**
 * A row of an HTML export. Pi draws its header before it hands over the result, so the result is looked up in the
 * session. It then draws the body twice, collapsed and expanded.
 */
export class ExportedRow {
	readonly header: Component;
	readonly body: (input: RenderInput) => Component;

	constructor(
		toolName: string,
		renderers: ToolRenderers | undefined,
		services: RowServices,
		{ context, theme }: RenderInput,
	) {
		const call = { toolName, args: context.args };
		const result = services.records.savedResult(context.toolCallId);
		const durationMs = result?.durationMs;
		const progress: Progress = result ? { phase: "finished", result, durationMs } : { phase: "unfinished" };
		const view = viewOf(call, progress, dangersOf(call), services.records.find(context.toolCallId));
		const found = services.summaries.lookup(toolName, call.args);
		const summary = found.state === "ready" ? found : ({ state: "none" } as const);
		const lines = (draw: (room: number) => string[], below?: Component): Component => ({
			render: (width) => [...padded(width, context.outputPad, draw), ...(below?.render(width) ?? [])],
			invalidate() {},
		});

		this.header = lines((room) => headerLines(view, summary, { frame: 0, elapsedMs: 0 }, theme, room));
		this.body = (input) => {
			// With an empty collapsed body, the page would show the whole output at once.
			const hint = INDENT + theme.fg("dim", "Click to expand");
			if (!input.context.expanded) return lines((room) => [...noteLines(view, false, theme, room), hint]);
			const original = new Original(toolName, renderers, { ...input, context: { ...input.context, durationMs } });
			return lines((room) => noteLines(view, true, theme, room), original);
		};
	}
}
