/** The one timer that moves every live row. It runs only while some row moves. */
import { attempt } from "@stagefright5/pi-extension-utils/attempt";
import type { DrawnRow, Screen } from "../pi/screen.ts";

/** A row that may still change by itself. */
export interface LiveRow extends DrawnRow {
	/** What moves in it: its call, only the dots of a summary that is on its way, or nothing. */
	moving(): "call" | "dots" | undefined;
	advance(): void;
	/** Asks Pi to draw this row again, which costs more than a plain redraw. */
	refresh(): void;
}

export interface Animator {
	start(screen: Screen | undefined): void;
	stop(): void;
	animate(row: LiveRow): void;
	redraw(): void;
}

const FRAME_MS = 100;

export function createAnimator(): Animator {
	let isStarted = false;
	let screen: Screen | undefined;
	let timer: NodeJS.Timeout | undefined;
	/** From the top of the transcript down. Settled rows are not kept, so they go when Pi drops them. */
	const rows = new Set<LiveRow>();

	function tick(): void {
		for (const row of rows) if (!row.moving()) rows.delete(row);
		const moving = [...rows];
		// When Pi does not say what is on the screen, the last unfinished call is the one row that is likely to be.
		const due = screen?.redrawable(moving) ?? moving.filter((row) => row.moving() === "call").slice(-1);
		for (const row of due) row.advance();
		if (due.length > 0) redraw(due);
		if (rows.size === 0) stopTimer();
	}
	function redraw(changed: Iterable<LiveRow>): void {
		if (screen) screen.requestRender();
		else for (const row of changed) row.refresh();
	}
	function stopTimer(): void {
		clearInterval(timer);
		timer = undefined;
	}

	return {
		start(found) {
			isStarted = true;
			screen = found;
			attempt(() => redraw(rows));
		},
		stop() {
			isStarted = false;
			screen = undefined;
			rows.clear();
			stopTimer();
		},
		animate(row) {
			rows.add(row);
			// A throw in a timer would end Pi.
			if (isStarted) timer ??= setInterval(() => attempt(tick), FRAME_MS).unref();
		},
		redraw: () => void attempt(() => redraw(rows)),
	};
}
