import type { ExtensionContext } from "@earendil-works/pi-coding-agent";
import type { TUI, TuiMainScreen } from "@earendil-works/pi-tui";

/** A row that may still change by itself. */
export interface LiveRow {
	/** Its first line as last drawn. */
	readonly firstLine: string | undefined;
	isMoving(): boolean;
	advance(): void;
	summaryChanged(key: string): void;
	runEnded(): void;
}

/** What rows share: the agent's run, the session's start, and the one animation timer. */
export interface Stage {
	/** Until the session starts, saved summaries and records are unknown. On /resume and /reload, rows come first. */
	isOpen(): boolean;
	open(ctx: ExtensionContext): void;
	close(): void;
	runStarted(): void;
	runEnded(): void;
	/** Adds a new row, and says whether a run is going on that could finish it. */
	enter(toolCallId: string, row: LiveRow): boolean;
	animate(row: LiveRow): void;
	/** Runs `action` once this call has an explained row, which another extension's renderer may deny it. */
	whenDrawn(toolCallId: string, action: () => void): void;
	summaryChanged(key: string): void;
}

const FRAME_MS = 100;

export function createStage(): Stage {
	let opened = false;
	let tui: TUI | undefined;
	let timer: NodeJS.Timeout | undefined;
	let run: { rows: Map<string, LiveRow>; waiting: Map<string, () => void> } | undefined;
	/** From the top of the transcript down. Settled rows are not kept, so they go when Pi drops them. */
	const moving = new Set<LiveRow>();

	function tick(): void {
		const due = tui ? redrawable(tui, [...moving]).filter((row) => row.isMoving()) : [];
		for (const row of due) row.advance();
		if (due.length > 0) tui?.requestRender();
		for (const row of moving) if (!row.isMoving()) moving.delete(row);
		if (moving.size === 0) stopTimer();
	}
	function stopTimer(): void {
		clearInterval(timer);
		timer = undefined;
	}

	return {
		isOpen: () => opened,
		open(ctx) {
			opened = true;
			if (ctx.mode !== "tui") return;
			// A widget's factory is where Pi hands an extension its TUI. This one is gone before it is drawn.
			ctx.ui.setWidget("tool-explain", (given) => {
				tui = given;
				return { render: () => [], invalidate() {} };
			});
			ctx.ui.setWidget("tool-explain", undefined);
			tui?.requestRender();
		},
		close() {
			tui = undefined;
			stopTimer();
		},
		runStarted() {
			run = { rows: new Map(), waiting: new Map() };
		},
		runEnded() {
			run = undefined;
			for (const row of moving) row.runEnded();
		},
		enter(toolCallId, row) {
			run?.rows.set(toolCallId, row);
			run?.waiting.get(toolCallId)?.();
			run?.waiting.delete(toolCallId);
			return run !== undefined;
		},
		animate(row) {
			moving.add(row);
			if (tui) timer ??= setInterval(tick, FRAME_MS).unref();
		},
		whenDrawn(toolCallId, action) {
			if (run?.rows.has(toolCallId)) action();
			else run?.waiting.set(toolCallId, action);
		},
		summaryChanged(key) {
			for (const row of moving) row.summaryChanged(key);
			tui?.requestRender();
		},
	};
}

/**
 * The rows that can change without a full redraw. In regular mode, one changed line above the screen makes Pi wipe the
 * scrollback and write it all again. Rows may look alike, so they are matched in order, from the bottom up.
 */
function redrawable(tui: TUI, rows: LiveRow[]): LiveRow[] {
	if (tui.mode !== "regular") return rows;
	const { previousLines, previousViewportTop } = (tui as TuiMainScreen).captureRenderState();
	const screen = previousLines.slice(previousViewportTop);
	return rows.toReversed().filter(({ firstLine }) => {
		const at = firstLine === undefined ? -1 : screen.findLastIndex((line) => line.startsWith(firstLine));
		if (at >= 0) screen.length = at;
		return at >= 0;
	});
}
