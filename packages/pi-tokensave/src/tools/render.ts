import type { Theme, ToolDefinition } from "@earendil-works/pi-coding-agent";
import { Container, Text, truncateToWidth } from "@earendil-works/pi-tui";
import { withoutEscapes } from "@stagefright5/pi-extension-utils/text";
import type { TSchema } from "typebox";

interface RowState {
	/** The first line of the answer, once there is one. */
	outcome?: string;
}

type Renderers = Pick<ToolDefinition<TSchema, undefined, RowState>, "renderCall" | "renderResult">;

/** Collapsed, the call and the start of its answer share one line. Expanded, the whole answer follows the call. */
export function renderers(name: string): Renderers {
	return {
		renderCall(args, theme, { state, expanded, isError }) {
			const call = title(name, args, theme);
			let drawn: { width: number; outcome: string | undefined; line: string } | undefined;
			return {
				// The outcome is read here, since Pi builds the result's component after this one.
				render(width) {
					const outcome = expanded ? undefined : state.outcome;
					if (drawn?.width !== width || drawn.outcome !== outcome) {
						const tail = outcome ? theme.fg(isError ? "error" : "muted", ` → ${outcome}`) : "";
						drawn = { width, outcome, line: truncateToWidth(call + tail, width, "…") };
					}
					return [drawn.line];
				},
				invalidate() {},
			};
		},
		renderResult({ content }, { expanded }, theme, { state, isError }) {
			const text = content.flatMap((part) => (part.type === "text" ? part.text : [])).join("\n");
			const lines = text.split("\n").map(plain);
			const [first = "", second = ""] = lines;
			state.outcome = first.endsWith(":") ? `${first} ${second.trim()}` : first;
			if (!expanded) return new Container();
			return new Text(lines.map((line) => theme.fg(isError ? "error" : "toolOutput", line)).join("\n"), 0, 0);
		},
	};
}

/** The arguments may be half streamed, or of any type. */
function title(name: string, args: unknown, theme: Theme): string {
	const values = Object.values(args ?? {}).filter((value) => typeof value === "string");
	const subject = plain(values.join(" ").slice(0, 300).replace(/\s+/g, " "));
	return theme.fg("toolTitle", theme.bold(name)) + (subject && ` ${theme.fg("accent", subject)}`);
}

function plain(line: string): string {
	return withoutEscapes(line.replaceAll("\t", "   ")).replace(/\p{Cc}/gu, "�");
}
