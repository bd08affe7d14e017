import type { ExtensionContext, ToolRenderers } from "@earendil-works/pi-coding-agent";
import type { Component } from "@earendil-works/pi-tui";
import { attempt } from "@stagefright5/pi-extension-utils/attempt";
import { Memo } from "../memo.ts";
import type { Progress } from "./call.ts";
import { type Canvas, headerLines, STILL } from "./header.ts";
import { INDENT, padded } from "./layout.ts";
import { noteLines } from "./notes.ts";
import { Original, type RenderInput } from "./original.ts";
import type { RowServices } from "./row.ts";
import { viewOf } from "./view.ts";

export interface ExportServices extends RowServices {
	savedProgress(toolCallId: string): Progress;
}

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
		services: ExportServices,
		{ context, theme }: RenderInput,
	) {
		const call = services.calls.callFrom(toolName, context, services.savedProgress(context.toolCallId));
		const view = viewOf(call, services.calls.recordOf(call));
		const found = services.summaries.lookup(toolName, call.args);
		const summary = found.state === "ready" ? found : ({ state: "none" } as const);
		const component = (draw: (canvas: Canvas) => string[], below?: Component): Component => ({
			render: (width) =>
				attempt(() => [
					...padded(width, context.outputPad, (room) => draw({ theme, width: room, link: (text) => text })),
					...(below?.render(width) ?? []),
				]) ?? [],
			invalidate() {},
		});

		this.header = component((canvas) => headerLines(view, summary, STILL, canvas));
		this.body = (input) => {
			// With an empty collapsed body, the page would show the whole output at once.
			const hint = INDENT + theme.fg("dim", "Click to expand");
			if (!input.context.expanded) return component((canvas) => [...noteLines(view, false, STILL, canvas), hint]);
			const timed = { ...input, context: { ...input.context, durationMs: view.durationMs } };
			const original = new Original(toolName, renderers, timed);
			original.update(timed);
			return component((canvas) => noteLines(view, true, STILL, canvas), original);
		};
	}
}

/** Looks up how calls ended. The session is read once for each export, not once for each row. */
export function savedProgressIn(
	currentSession: () => ExtensionContext["sessionManager"] | undefined,
): ExportServices["savedProgress"] {
	const finished = new Memo<Map<string, Progress>>();
	return (toolCallId) => {
		const session = currentSession();
		const byId = finished.get([session?.getLeafId()], () => {
			const messages = (session?.getEntries() ?? []).flatMap((entry) =>
				entry.type === "message" ? entry.message : [],
			);
			const results = messages.filter((message) => message.role === "toolResult");
			return new Map(
				results.map((result) => [result.toolCallId, { phase: "finished", result, durationMs: result.durationMs }]),
			);
		});
		return byId.get(toolCallId) ?? { phase: "abandoned" };
	};
}
