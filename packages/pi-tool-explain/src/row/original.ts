import type { Theme, ToolRenderers } from "@earendil-works/pi-coding-agent";
import { Box, type Component, stripTerminalSequences, Text, type TuiMouseEvent } from "@earendil-works/pi-tui";
import { type Result, resultText } from "./call.ts";
import { INDENT } from "./header.ts";
import { fit, withoutControls } from "./text.ts";

export type RenderContext = Parameters<NonNullable<ToolRenderers["renderCall"]>>[2];
type RenderedResult = Parameters<NonNullable<ToolRenderers["renderResult"]>>[0];

export interface RenderInput {
	context: RenderContext;
	theme: Theme;
	result: Result | undefined;
}

/** Pi's renderers for these run a timer of their own, which would count from the moment of expanding. */
const SELF_TIMED = ["bash", "powershell", "codemode"];

/** A tool's own expanded rendering. Whatever its renderers do, this neither throws nor gives a line that is too wide. */
export class Original implements Component {
	readonly #toolName: string;
	readonly #renderers: ToolRenderers | undefined;
	readonly #state = {};
	readonly #box = new Box(0, 0);
	#call: Component | undefined;
	#result: Component | undefined;
	#input: RenderInput | undefined;
	#drawn: { source: readonly string[]; width: number; lines: string[] } | undefined;

	constructor(toolName: string, renderers: ToolRenderers | undefined) {
		this.#toolName = toolName;
		this.#renderers = renderers;
	}

	update(input: RenderInput): void {
		this.#input = input;
		const { theme, context, result } = input;
		const { renderCall, renderResult, renderShell } = this.#renderers ?? {};
		const args = printable(context.args);
		const inner = (lastComponent: Component | undefined): RenderContext => ({
			...context,
			args,
			lastComponent,
			state: this.#state,
			expanded: true,
			executionStarted: context.executionStarted && !SELF_TIMED.includes(this.#toolName),
			// Complete arguments make edit preview itself against the file, which by now it has already changed.
			argsComplete: context.argsComplete && (this.#toolName !== "edit" || !result),
		});
		this.#call = attempt(() => renderCall?.(args, theme, inner(this.#call)));
		this.#result =
			result &&
			attempt(() => {
				// Colour codes in output go whole, as Pi drops them; in a command or a diff they are part of the text.
				const content = result.content.map((block) =>
					block.text === undefined ? block : { ...block, text: withoutControls(stripTerminalSequences(block.text)) },
				);
				const shown = { content, details: printable(result.details) } as RenderedResult;
				return renderResult?.(shown, { expanded: true, isPartial: context.isPartial }, theme, inner(this.#result));
			});
		this.#show(input, renderShell === "self" ? 0 : context.outputPad + INDENT.length);
	}

	render(width: number): string[] {
		const source = attempt(() => this.#box.render(width)) ?? this.#fallBack(width);
		if (this.#drawn?.source !== source || this.#drawn.width !== width) {
			this.#drawn = { source, width, lines: source.map((line) => fit(line, width)) };
		}
		return this.#drawn.lines;
	}

	handleMouse(event: TuiMouseEvent): ReturnType<Box["handleMouse"]> {
		return this.#box.handleMouse(event);
	}

	invalidate(): void {
		attempt(() => this.#box.invalidate());
	}

	#show({ theme, context, result }: RenderInput, padding: number): void {
		const plain = (color: "muted" | "toolOutput", text = ""): Text =>
			new Text(theme.fg(color, withoutControls(text)), 0, 0);
		this.#box.clear();
		this.#box.setPaddingX(padding);
		this.#box.addChild(
			this.#call ??
				plain(
					"muted",
					attempt(() => JSON.stringify(context.args, null, 2)),
				),
		);
		if (result) this.#box.addChild(this.#result ?? plain("toolOutput", stripTerminalSequences(resultText(result))));
	}

	#fallBack(width: number): readonly string[] {
		this.#call = this.#result = undefined;
		if (this.#input) this.#show(this.#input, this.#input.context.outputPad + INDENT.length);
		return this.#box.render(width);
	}
}

/** Pi's renderers pass escape sequences in a command, a path or a diff on to the terminal, so they get none. */
function printable<Value>(value: Value): Value;
function printable(value: unknown): unknown {
	if (typeof value === "string") return withoutControls(value);
	if (Array.isArray(value)) return value.map(printable);
	if (typeof value !== "object" || value === null || Object.getPrototypeOf(value) !== Object.prototype) return value;
	return Object.fromEntries(Object.entries(value).map(([key, item]) => [withoutControls(key), printable(item)]));
}

function attempt<Value>(action: () => Value): Value | undefined {
	try {
		return action();
	} catch {
		return undefined;
	}
}
