import {
	createBashToolDefinition,
	createEditToolDefinition,
	createReadToolDefinition,
	createWriteToolDefinition,
	initTheme,
	ToolExecutionComponent,
} from "@earendil-works/pi-coding-agent";
import { ProcessTerminal, stripTerminalSequences, TuiAltScreen } from "@earendil-works/pi-tui";
import { explainedRenderers } from "../../src/row/renderers.ts";
import { createStage } from "../../src/row/stage.ts";

initTheme("dark");
// Never started, so it writes nothing.
const tui = new TuiAltScreen(new ProcessTerminal());
tui.requestRender = () => {};

const BUILT_IN = {
	bash: createBashToolDefinition("."),
	edit: createEditToolDefinition("."),
	read: createReadToolDefinition("."),
	write: createWriteToolDefinition("."),
};

export const ready = (text: string) => ({ state: "ready", text }) as const;

/** An explained row inside Pi's own tool component, during a run. */
export function drawRow(
	toolName,
	args,
	{ summary = { state: "none" }, renderers = BUILT_IN[toolName], record = undefined } = {},
) {
	const stage = createStage();
	const services = {
		stage,
		records: { find: () => record, savedResult: () => undefined },
		summaries: { lookup: () => summary },
	};
	stage.runStarted();
	const explained = explainedRenderers(toolName, renderers, services);
	const component = new ToolExecutionComponent(toolName, "id", args, {}, explained, tui, ".");
	const row = {
		stage,
		component,
		start() {
			component.setArgsComplete();
			component.markExecutionStarted();
			return row;
		},
		finish(text: string, result: object = {}) {
			row.start();
			component.updateResult({ content: [{ type: "text", text }], isError: false, durationMs: 2300, ...result });
			return row;
		},
		expand(expanded = true) {
			component.setExpanded(expanded);
			return row;
		},
		/** Without Pi's spacer, the margin and styles. */
		lines: (width = 100) =>
			component
				.render(width)
				.slice(1)
				.map((line) => stripTerminalSequences(line).slice(1).trimEnd()),
	};
	return row;
}
