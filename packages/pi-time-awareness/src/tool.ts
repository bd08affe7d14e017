import type { ToolDefinition, ToolRenderers } from "@earendil-works/pi-coding-agent";
import { type Component, truncateToWidth } from "@earendil-works/pi-tui";
import { Type } from "typebox";
import { formatReading, type Reading } from "./format.ts";

export const TOOL_NAME = "time";

const Parameters = Type.Object({ timeZone: Type.Optional(Type.String({ description: "IANA name" })) });
const Output = Type.Object({ display: Type.String(), unixMs: Type.Number() });

export const renderers: ToolRenderers = {
	renderShell: "self",
	// The answer is instant, so the result draws the whole line.
	renderCall: () => ({ render: () => [], invalidate: () => {} }),
	renderResult: ({ content, details }, _options, theme, { isError, outputPad = 1 }) => {
		const answer = details?.display ?? content.find((part) => part.type === "text")?.text ?? "";
		const text = theme.fg(isError ? "error" : "accent", String(answer).replace(/[\p{Cc}\s]+/gu, " "));
		return line(`${" ".repeat(outputPad)}${theme.fg("toolTitle", theme.bold(TOOL_NAME))} ${text}`);
	},
};

export function timeTool(now: (timeZone?: string) => Reading): ToolDefinition<typeof Parameters> {
	return {
		name: TOOL_NAME,
		label: "Time",
		description: "Call for the exact current time; never infer it from time anchors.",
		parameters: Parameters,
		outputSchema: Output,
		annotations: { readOnlyHint: true },
		...renderers,
		async execute(_id, { timeZone }) {
			// Models that must fill every field send an empty string.
			const reading = now(timeZone?.trim() || undefined);
			const answer = { display: formatReading(reading), unixMs: reading.unixMs };
			return { content: [{ type: "text", text: JSON.stringify(answer) }], details: answer, structuredContent: answer };
		},
	};
}

function line(text: string): Component {
	return { render: (width) => [truncateToWidth(text, width, "…")], invalidate: () => {} };
}
