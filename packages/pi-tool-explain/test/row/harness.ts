import {
	createBashToolDefinition,
	createEditToolDefinition,
	createReadToolDefinition,
	createWriteToolDefinition,
	initTheme,
	ToolExecutionComponent,
} from "@earendil-works/pi-coding-agent";
import { ProcessTerminal, stripTerminalSequences, TuiAltScreen } from "@earendil-works/pi-tui";
import { createAnimator } from "../../src/row/animator.ts";
import { createBacklog } from "../../src/row/backlog.ts";
import { createRenderers } from "../../src/row/renderers.ts";
import { CallStore } from "../../src/row/store.ts";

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

export const PROJECT = "/home/me/project";

/** A store during a run. `saved` collects the records that it saves. */
export function runningStore() {
	const saved = [];
	const calls = new CallStore({
		isActiveTool: (name) => name !== "absent",
		save: (_name, record) => saved.push(record),
		onShown() {},
	});
	calls.restore([]);
	calls.runStarted();
	return { calls, saved };
}

/** An explained row inside Pi's own tool component, during a run. The store hears each event first, as in Pi. */
export function drawRow(
	toolName,
	args,
	{ summary = { state: "none" }, renderers = BUILT_IN[toolName], calls = runningStore().calls } = {},
) {
	const live = new Set();
	const services = {
		calls,
		animator: { ...createAnimator(), animate: (row) => live.add(row) },
		backlog: createBacklog(),
		summaries: { lookup: () => summary },
	};
	const explained = createRenderers(services)(toolName, renderers);
	const component = new ToolExecutionComponent(toolName, "id", args, {}, explained, tui, PROJECT);
	const content = (text: string) => [{ type: "text", text }];
	let started = false;
	const row = {
		calls,
		component,
		start() {
			if (started) return row;
			started = true;
			component.setArgsComplete();
			calls.callStarted({ toolCallId: "id", toolName, args }, PROJECT);
			component.markExecutionStarted();
			return row;
		},
		report(text: string) {
			component.updateResult({ content: content(text), isError: false }, true);
			return row;
		},
		finish(text: string, rest: object = {}) {
			const result = { content: content(text), isError: false, durationMs: 2300, ...rest };
			row.start();
			calls.callEnded({ toolCallId: "id", toolName, result, ...result });
			component.updateResult(result);
			return row;
		},
		/** As Pi fills a row from a saved session, with no events. */
		restore(text: string, rest: object = {}) {
			component.updateResult({ content: content(text), isError: false, ...rest });
			return row;
		},
		/** One frame of the animation, which reaches only rows on the screen. */
		tick() {
			for (const each of live) each.advance();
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
