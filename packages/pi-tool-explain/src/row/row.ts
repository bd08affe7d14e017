import type { ToolRenderers } from "@earendil-works/pi-coding-agent";
import type { Component, TuiMouseEvent } from "@earendil-works/pi-tui";
import { attempt } from "../attempt.ts";
import type { Summaries, Summary } from "../summary/summaries.ts";
import { type Call, dangersOf } from "./call.ts";
import { headerLines, type Motion } from "./header.ts";
import { padded } from "./layout.ts";
import { noteLines } from "./notes.ts";
import { Original, type RenderInput } from "./original.ts";
import type { Records } from "./records.ts";
import type { LiveRow, Stage } from "./stage.ts";
import { type Progress, type View, viewOf } from "./view.ts";

export interface RowServices {
	stage: Stage;
	records: Pick<Records, "find" | "savedResult">;
	summaries: Pick<Summaries, "lookup">;
}

const NO_SUMMARY: Summary = { state: "none" };

/**
 * One tool call in the transcript. Pi calls renderers several times for each row it restores, and `render` for every
 * row on every frame, so `update` only takes note, and each step of the work is done on demand and kept.
 */
export class Row implements Component, LiveRow {
	firstLine: string | undefined;
	readonly #toolName: string;
	readonly #renderers: ToolRenderers | undefined;
	readonly #services: RowServices;
	#input: RenderInput;
	#inRun: boolean;
	#sawOpenStage = false;
	#startedAt: number | undefined;
	#motion: Motion = { frame: 0, elapsedMs: 0 };
	#summary: Summary | undefined;
	#dangers: string[] | undefined;
	#view: View | undefined;
	#own: { width: number; lines: string[] } | undefined;
	#original: Original | undefined;
	#originalIsStale = true;
	#joined: { own: string[]; original: string[]; lines: string[] } | undefined;

	constructor(toolName: string, renderers: ToolRenderers | undefined, services: RowServices, input: RenderInput) {
		this.#toolName = toolName;
		this.#renderers = renderers;
		this.#services = services;
		this.#input = input;
		this.#inRun = services.stage.enter(input.context.toolCallId, this);
		if (this.#inRun) services.stage.animate(this);
	}

	get input(): RenderInput {
		return this.#input;
	}

	update(input: RenderInput): void {
		const { context: was, result: had } = this.#input;
		const { context, result } = input;
		this.#input = input;
		if (context.executionStarted) this.#startedAt ??= performance.now();
		const sameResult = had?.content === result?.content && had?.details === result?.details;
		if (!was.isPartial && sameResult && was.outputPad === context.outputPad) {
			// Expanding changes the notes under a header, and most rows have none.
			if (this.#own?.lines.length !== 1) this.#own = undefined;
			return;
		}
		this.#view = this.#own = undefined;
		this.#originalIsStale = true;
		// A renderer that has seen a call run may hold a timer until it sees the end, even if it is hidden by then.
		if (this.#original && result && !context.isPartial) this.#updatedOriginal();
	}

	render(width: number): string[] {
		if (!this.#sawOpenStage && this.#services.stage.isOpen()) {
			this.#sawOpenStage = true;
			this.#summary = this.#view = this.#own = undefined;
		}
		if (this.#own?.width !== width) this.#own = { width, lines: attempt(() => this.#draw(width)) ?? [] };
		const own = this.#own.lines;
		this.firstLine = own[0];
		// A throw here would end Pi, so a call that cannot be explained shows its original rendering instead.
		if (!this.#input.context.expanded && own.length > 0) return own;
		const original = this.#updatedOriginal().render(width);
		if (this.#joined?.own !== own || this.#joined.original !== original) {
			this.#joined = { own, original, lines: own.concat(original) };
		}
		return this.#joined.lines;
	}

	handleMouse(event: TuiMouseEvent): ReturnType<Original["handleMouse"]> {
		const above = this.#own?.lines.length ?? 0;
		if (!this.#input.context.expanded || event.y < above) return undefined;
		return this.#original?.handleMouse({ ...event, y: event.y - above, height: event.height - above });
	}

	invalidate(): void {
		this.#own = undefined;
		this.#originalIsStale = true;
		this.#original?.invalidate();
	}

	isMoving(): boolean {
		const { phase } = this.#progress();
		return phase === "calling" || phase === "running" || this.#summary?.state === "pending";
	}

	advance(): void {
		const now = performance.now();
		this.#motion = { frame: this.#motion.frame + 1, elapsedMs: now - (this.#startedAt ?? now) };
		// A nested call can start without its parent reporting anything.
		if (this.#view?.status === "running") this.#view = undefined;
		this.#own = undefined;
	}

	summaryChanged(key: string): void {
		if (this.#summary?.state === "pending" && this.#summary.key === key) this.#summary = this.#own = undefined;
	}

	runEnded(): void {
		this.#inRun = false;
		this.#view = this.#own = undefined;
	}

	#progress(): Progress {
		const { context, result } = this.#input;
		if (result && !context.isPartial) return { phase: "finished", result, durationMs: context.durationMs };
		if (!this.#inRun) return { phase: "unfinished" };
		return context.executionStarted || result ? { phase: "running", result } : { phase: "calling" };
	}

	#draw(width: number): string[] {
		const { stage, records, summaries } = this.#services;
		const { context, theme } = this.#input;
		const call: Call = { toolName: this.#toolName, args: context.args };
		const progress = this.#progress();
		if (progress.phase !== "calling") {
			this.#dangers ??= dangersOf(call);
			this.#summary ??= summaries.lookup(call.toolName, call.args);
			if (this.#summary.state === "pending") stage.animate(this);
		}
		this.#view ??= viewOf(call, progress, this.#dangers ?? [], records.find(context.toolCallId));
		const view = this.#view;
		return padded(width, context.outputPad, (room) => [
			...headerLines(view, this.#summary ?? NO_SUMMARY, this.#motion, theme, room),
			...noteLines(view, context.expanded, theme, room),
		]);
	}

	#updatedOriginal(): Original {
		const stale = this.#originalIsStale;
		this.#originalIsStale = false;
		if (stale) this.#original?.update(this.#input);
		this.#original ??= new Original(this.#toolName, this.#renderers, this.#input);
		return this.#original;
	}
}
