/**
 * Lets a saved session open before its older rows are worked out. Pi draws every row for its first frame, although a
 * fullscreen terminal shows only the last few. The others follow in the next frames, from the bottom up.
 */
import { attempt } from "@stagefright5/pi-extension-utils/attempt";
import type { Screen } from "../pi/screen.ts";

export interface Backlog {
	start(screen: Screen | undefined): void;
	stop(): void;
	/** Gives a saved row its number. Rows are added from the top down. */
	add(): number;
	/** Whether the row with this number is out of sight and must wait for a later frame. */
	holds(rowNumber: number): boolean;
}

const ROWS_PER_FRAME = 100;
const FRAME_MS = 50;
/** With the empty line above it. */
const LEAST_ROW_HEIGHT = 2;

export function createBacklog(): Backlog {
	let screen: Screen | undefined;
	let added = 0;
	/** The rows that Pi added last: those from `first` to just before `ready` are still held. */
	let batch = { first: 0, ready: 0, end: 0 };
	let timer: NodeJS.Timeout | undefined;

	function releaseSoon(): void {
		clearTimeout(timer);
		if (batch.ready <= batch.first) return;
		timer = setTimeout(() => {
			batch.ready -= ROWS_PER_FRAME;
			attempt(() => screen?.requestRender());
			releaseSoon();
		}, FRAME_MS).unref();
	}

	return {
		start(found) {
			screen = found;
		},
		stop() {
			screen = undefined;
			batch.ready = batch.first;
			clearTimeout(timer);
		},
		add: () => added++,
		holds(rowNumber) {
			if (rowNumber >= batch.end) {
				const visibleLines = screen?.visibleLines() ?? Number.POSITIVE_INFINITY;
				batch = { first: batch.end, ready: added - Math.ceil(visibleLines / LEAST_ROW_HEIGHT), end: added };
				releaseSoon();
			}
			return rowNumber >= batch.first && rowNumber < batch.ready;
		},
	};
}
