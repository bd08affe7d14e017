import type { ToolRenderers } from "@earendil-works/pi-coding-agent";
import type { Component, TuiMouseEvent } from "@earendil-works/pi-tui";
import { attempt } from "@stagefright5/pi-extension-utils/attempt";
import { Memo } from "../memo.ts";
import { linkToFile } from "../pi/links.ts";
import { NO_SUMMARY, type Summaries, type Summary } from "../summary/summaries.ts";
import type { Animator, LiveRow } from "./animator.ts";
import type { Backlog } from "./backlog.ts";
import { type Call, isLive } from "./call.ts";
import { headerLines, type Motion, STILL } from "./header.ts";
import { padded } from "./layout.ts";
import { noteLines } from "./notes.ts";
import { Original, type RenderInput } from "./original.ts";
import type { CallRecord } from "./records.ts";
import type { CallStore, Slot } from "./store.ts";
import { type View, viewOf } from "./view.ts";

export interface RowServices {
	calls: CallStore;
	animator: Animator;
	backlog: Backlog;
	summaries: Pick<Summaries, "lookup">;
}

const NO_LINES: string[] = [];
const HELD_LINES = ["…"];

/**
 * One tool call in the transcript. Pi calls renderers several times for each row that it restores, and `render` for
 * every row on every frame. So `update` only takes note, and lines are drawn again only when one of their inputs changes.
 */
export class Row implements Component, LiveRow {
	readonly #slot: Slot;
	readonly #renderers: ToolRenderers | undefined;
	readonly #services: RowServices;
	/** Only a row from a saved session has one. */
	readonly #backlogNumber: number | undefined;
	#input: RenderInput;
	/** The call as it is drawn. Within one phase it follows the store only with the animation, and so only on screen. */
	#shown: Call;
	#motion: Motion = STILL;
	/** Pi's theme is one object whose colours change, and `invalidate` is the only sign that they have. */
	#invalidations = 0;
	#firstSummary: Summary | undefined;
	#view: View | undefined;
	readonly #ownMemo = new Memo<string[]>();
	#own = NO_LINES;
	#expansion: { original: Original; updated: Memo<void>; joined: Memo<string[]> } | undefined;

	constructor(toolName: string, renderers: ToolRenderers | undefined, services: RowServices, input: RenderInput) {
		this.#slot = services.calls.rowAdded(toolName, input.context);
		this.#renderers = renderers;
		this.#services = services;
		this.#input = input;
		this.#shown = this.#slot.call;
		if (isLive(this.#shown)) services.animator.animate(this);
		else this.#backlogNumber = services.backlog.add();
	}

	get input(): RenderInput {
		return this.#input;
	}

	get firstLine(): string | undefined {
		return this.#own[0];
	}

	update(input: RenderInput): void {
		this.#input = input;
		this.#services.calls.rowUpdated(this.#slot, input.context, input.result);
		// A renderer that has seen a call run may hold a timer until it sees the end, even if it is hidden by then.
		if (this.#expansion && input.result && !input.context.isPartial) this.#expanded();
	}

	render(width: number): string[] {
		if (this.#backlogNumber !== undefined && this.#services.backlog.holds(this.#backlogNumber)) return HELD_LINES;
		const { call } = this.#slot;
		if (!isLive(call) || call.progress.phase !== this.#shown.progress.phase) this.#shown = call;
		// A throw here would end Pi, so a call that cannot be explained shows its original rendering instead.
		const own = attempt(() => this.#ownLines(width)) ?? NO_LINES;
		this.#own = own;
		if (!this.#input.context.expanded && own.length > 0) return own;
		return attempt(() => this.#withOriginal(own, width)) ?? own;
	}

	handleMouse(event: TuiMouseEvent): ReturnType<Original["handleMouse"]> {
		const above = this.#own.length;
		if (!this.#input.context.expanded || event.y < above) return undefined;
		return this.#expansion?.original.handleMouse({ ...event, y: event.y - above, height: event.height - above });
	}

	invalidate(): void {
		this.#invalidations++;
		this.#expansion?.original.invalidate();
	}

	moving(): ReturnType<LiveRow["moving"]> {
		if (isLive(this.#slot.call)) return "call";
		return this.#summary().state === "pending" ? "dots" : undefined;
	}

	advance(): void {
		this.#shown = this.#slot.call;
		const { progress } = this.#shown;
		const elapsedMs = progress.phase === "running" ? performance.now() - progress.startedAt : 0;
		this.#motion = { frame: this.#motion.frame + 1, elapsedMs };
	}

	refresh(): void {
		this.#input.context.invalidate();
	}

	/** A row that began without a request keeps its first answer, since changing an old row redraws the scrollback. */
	#summary(): Summary {
		const { toolName, args, progress } = this.#slot.call;
		if (progress.phase === "streaming") return NO_SUMMARY;
		const { calls, summaries } = this.#services;
		if (!calls.isRestored) return NO_SUMMARY;
		this.#firstSummary ??= summaries.lookup(toolName, args);
		return this.#firstSummary.state === "pending" ? summaries.lookup(toolName, args) : this.#firstSummary;
	}

	#ownLines(width: number): string[] {
		const { expanded, outputPad } = this.#input.context;
		const record = this.#services.calls.recordOf(this.#shown);
		const summary = this.#summary();
		const said = summary.state === "ready" ? summary.text : summary.state === "pending";
		// Expanding changes only the lines under a header, and most rows have none.
		const notesExpanded = expanded && this.#own.length > 1;
		const inputs = [this.#shown, record, said, this.#motion, width, notesExpanded, outputPad, this.#invalidations];
		return this.#ownMemo.get(inputs, () => attempt(() => this.#draw(record, summary, width)) ?? NO_LINES);
	}

	#draw(record: CallRecord | undefined, summary: Summary, width: number): string[] {
		const { context, theme } = this.#input;
		if (summary.state === "pending") this.#services.animator.animate(this);
		if (this.#view?.call !== this.#shown || this.#view.record !== record) this.#view = viewOf(this.#shown, record);
		const view = this.#view;
		return padded(width, context.outputPad, (room) => {
			const canvas = { theme, width: room, link: linkToFile };
			return [
				...headerLines(view, summary, this.#motion, canvas),
				...noteLines(view, context.expanded, this.#motion, canvas),
			];
		});
	}

	#withOriginal(own: string[], width: number): string[] {
		const { original, joined } = this.#expanded();
		const below = original.render(width);
		return joined.get([own, below], () => own.concat(below));
	}

	#expanded(): { original: Original; joined: Memo<string[]> } {
		const input = this.#input;
		this.#expansion ??= {
			original: new Original(this.#slot.call.toolName, this.#renderers, input),
			updated: new Memo(),
			joined: new Memo(),
		};
		const { original, updated } = this.#expansion;
		const { context, result } = input;
		// Until a call has ended, anything in its context may have changed.
		const state = context.isPartial ? context : undefined;
		const inputs = [state, result?.content, result?.details, context.outputPad, this.#invalidations];
		updated.get(inputs, () => original.update(input));
		return this.#expansion;
	}
}
