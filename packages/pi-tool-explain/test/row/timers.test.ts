import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { createAnimator } from "../../src/row/animator.ts";
import { createBacklog } from "../../src/row/backlog.ts";

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());
const fail = () => {
	throw new Error("Pi has changed");
};

describe("the backlog", () => {
	function backlogOf(rows: number, screen) {
		const backlog = createBacklog();
		backlog.start(screen);
		const add = () => Array.from({ length: rows }, backlog.add);
		return { backlog, add, numbers: add() };
	}
	const fullscreen = { visibleLines: () => 41, requestRender: fail };

	test("holds only rows that are out of sight, and releases them from the bottom up", () => {
		const { backlog, numbers } = backlogOf(250, fullscreen);
		expect(numbers.filter(backlog.holds)).toEqual(numbers.slice(0, 229));
		vi.advanceTimersToNextTimer();
		expect(numbers.filter(backlog.holds)).toEqual(numbers.slice(0, 129));
		vi.runAllTimers();
		expect(numbers.filter(backlog.holds)).toEqual([]);
	});

	test("never holds a row again when Pi adds more, and holds none once it has stopped", () => {
		const { backlog, add, numbers } = backlogOf(50, fullscreen);
		numbers.filter(backlog.holds);
		vi.runAllTimers();
		const more = add();
		expect([...more, ...numbers].filter(backlog.holds)).toEqual(more.slice(0, 29));
		backlog.stop();
		expect([more.filter(backlog.holds), vi.getTimerCount()]).toEqual([[], 0]);
	});

	test.each([undefined, { visibleLines: () => undefined }])(
		"holds nothing where there may be a scrollback",
		(screen) => {
			const { backlog, numbers } = backlogOf(250, screen);
			expect([numbers.filter(backlog.holds), vi.getTimerCount()]).toEqual([[], 0]);
		},
	);
});

describe("the animator", () => {
	const rowThatMoves = (what) => ({ moving: vi.fn(() => what), advance: vi.fn(), refresh: vi.fn() });

	test("moves only the last unfinished call when Pi does not say what is on the screen", () => {
		const animator = createAnimator();
		const rows = ["call", "call", "dots"].map(rowThatMoves);
		animator.start(undefined);
		for (const row of rows) animator.animate(row);
		vi.advanceTimersToNextTimer();
		expect(rows.map((row) => [row.advance.mock.calls.length, row.refresh.mock.calls.length])).toEqual([
			[0, 0],
			[1, 1],
			[0, 0],
		]);
	});

	test("lets no throw out of its timer, and stops when nothing moves", () => {
		const animator = createAnimator();
		const row = rowThatMoves("call");
		animator.start({ redrawable: (rows) => rows, requestRender: fail });
		animator.animate(row);
		vi.advanceTimersByTime(300);
		expect(row.advance).toHaveBeenCalledTimes(3);
		row.moving.mockReturnValue(undefined);
		vi.advanceTimersToNextTimer();
		expect(vi.getTimerCount()).toBe(0);
	});
});
