import type { Theme, ToolRenderers } from "@earendil-works/pi-coding-agent";
import { type Component, Container, Text, type TuiMouseEvent } from "@earendil-works/pi-tui";
import { attempt } from "@stagefright5/pi-extension-utils/attempt";
import { withoutControls, withoutEscapes } from "@stagefright5/pi-extension-utils/text";
import { lateContext, type RenderContext } from "../pi/renderers.ts";
import { type Result, resultText } from "../pi/results.ts";
import { fit, INDENT } from "./layout.ts";

type RenderedResult = Parameters<NonNullable<ToolRenderers["renderResult"]>>[0];

export interface RenderInput {
	context: RenderContext;
	theme: Theme;
	result: Result | undefined;
}

/** A tool's own expanded rendering. Whatever its renderers do, this neither throws nor gives a line that is too wide. */
export class Original implements Component {
	readonly #toolName: string;
	readonly #renderers: ToolRenderers;
	readonly #state = {};
	readonly #parts = new Container();
	#input: RenderInput;
	#call: Component | undefined;
	#result: Component | undefined;
	#drawn: { source: readonly string[]; width: number; left: number; lines: string[] } | undefined;

	constructor(toolName: string, renderers: ToolRenderers | undefined, input: RenderInput) {
		this.#toolName = toolName;
		this.#renderers = renderers ?? {};
		this.#input = input;
	}

	update(input: RenderInput): void {
		this.#input = input;
		const { theme, context, result } = input;
		const { renderCall, renderResult } = this.#renderers;
		const args = attempt(() => printable(context.args));
		const inner = (lastComponent: Component | undefined): RenderContext => ({
			...lateContext(this.#toolName, context, result !== undefined),
			args,
			lastComponent,
			state: this.#state,
		});
		const options = { expanded: true, isPartial: context.isPartial };
		this.#call = attempt(() => renderCall?.(args, theme, inner(this.#call)));
		this.#result =
			result && attempt(() => renderResult?.(printableResult(result), options, theme, inner(this.#result)));
		this.#assemble();
	}

	render(width: number): string[] {
		const { left, room } = this.#margins(width);
		let source = attempt(() => this.#parts.render(room));
		if (!source) {
			this.#call = this.#result = undefined;
			this.#assemble();
			source = this.#parts.render(room);
		}
		if (this.#drawn?.width !== width || this.#drawn.left !== left || !sameLines(this.#drawn.source, source)) {
			const margin = " ".repeat(left);
			this.#drawn = { source, width, left, lines: source.map((line) => fit(margin + line, width)) };
		}
		return this.#drawn.lines;
	}

	handleMouse(event: TuiMouseEvent): ReturnType<Container["handleMouse"]> {
		const { left, room } = this.#margins(event.width);
		return attempt(() => this.#parts.handleMouse({ ...event, x: event.x - left, width: room }));
	}

	invalidate(): void {
		attempt(() => this.#parts.invalidate());
	}

	/** Edit pads its own box. */
	#margins(width: number): { left: number; room: number } {
		if (this.#renderers.renderShell === "self") return { left: 0, room: width };
		const { outputPad } = this.#input.context;
		return { left: outputPad + INDENT.length, room: Math.max(1, width - 2 * outputPad - INDENT.length) };
	}

	/** Where a renderer is missing or has failed, the JSON arguments or the whole text stand in. */
	#assemble(): void {
		const { theme, context, result } = this.#input;
		const plain = (text = ""): Text => new Text(theme.fg("toolOutput", withoutControls(text)), 0, 0);
		this.#parts.clear();
		this.#parts.addChild(this.#call ?? plain(attempt(() => JSON.stringify(context.args, null, 2))));
		if (result) this.#parts.addChild(this.#result ?? plain(withoutEscapes(resultText(result))));
	}
}

/** Colour codes in output go whole, as Pi drops them. In a command or a diff, they are part of the text. */
function printableResult({ content, details }: Result): RenderedResult {
	const blocks = content.map((block) =>
		block.text === undefined ? block : { ...block, text: withoutControls(withoutEscapes(block.text)) },
	);
	return { content: blocks, details: printable(details) } as RenderedResult;
}

/** Pi's renderers pass escape sequences in a command, a path or a diff on to the terminal, so they get none. */
function printable(value: unknown): unknown {
	if (typeof value === "string") return withoutControls(value);
	if (Array.isArray(value)) return value.map(printable);
	if (typeof value !== "object" || value === null || Object.getPrototypeOf(value) !== Object.prototype) return value;
	return Object.fromEntries(Object.entries(value).map(([key, item]) => [withoutControls(key), printable(item)]));
}

/** Pi 1.3 builds a new array on every frame. */
function sameLines(a: readonly string[], b: readonly string[]): boolean {
	return a === b || (a.length === b.length && a.every((line, index) => line === b[index]));
}
