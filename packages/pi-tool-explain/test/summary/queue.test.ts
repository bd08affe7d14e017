import { setImmediate as nextTurn } from "node:timers/promises";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import type { Answer } from "../../src/summary/ask.ts";
import { createQueue } from "../../src/summary/queue.ts";

beforeEach(() => void vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "Date"] }));
afterEach(() => void vi.useRealTimers());

const succeed = async () => ({ summary: "Done" });
const fail = async () => ({ failure: "No" });

/** Tasks that ignore their signal, and end only when told to. */
function held() {
	const started: { signal: AbortSignal; finish: (answer: Answer) => void }[] = [];
	return { started, task: (signal: AbortSignal) => new Promise<Answer>((finish) => started.push({ signal, finish })) };
}

async function settle() {
	for (let turn = 0; turn < 3; turn++) await nextTurn();
}

test("nothing starts in the caller's turn, and four run at once", async () => {
	const queue = createQueue(() => Date.now());
	const { started, task } = held();
	for (let count = 0; count < 6; count++) queue.run(task);
	expect(started).toHaveLength(0);
	await settle();
	expect(started).toHaveLength(4);
	started[0].finish({ summary: "Done" });
	await settle();
	expect(started).toHaveLength(5);
});

test("a task fails and is aborted after 30 s", async () => {
	const { started, task } = held();
	const answer = createQueue(() => Date.now()).run(task);
	await settle();
	await vi.advanceTimersByTimeAsync(29_999);
	expect(started[0].signal.aborted).toBe(false);
	await vi.advanceTimersByTimeAsync(1);
	expect(await answer).toEqual({ failure: "no reply in 30 s" });
	expect(started[0].signal.aborted).toBe(true);
});

test("three failures in a row pause tasks for five minutes", async () => {
	const queue = createQueue(() => Date.now());
	for (const task of [fail, fail, succeed, fail, fail]) await queue.run(task);
	expect(queue.pauseLeftMs()).toBe(0);
	expect(await queue.run(() => Promise.reject(new Error("Thrown")))).toEqual({ failure: "Error: Thrown" });
	await vi.advanceTimersByTimeAsync(299_999);
	expect(await queue.run(succeed)).toBeUndefined();
	await vi.advanceTimersByTimeAsync(1);
	expect(await queue.run(succeed)).toEqual({ summary: "Done" });
});

test("closing aborts, waits one second at most, starts nothing more and leaves no timer", async () => {
	const queue = createQueue(() => Date.now());
	const { started, task } = held();
	const answers = Array.from({ length: 6 }, () => queue.run(task));
	await settle();
	const closed = vi.fn();
	queue.close().then(closed);
	expect(started.map(({ signal }) => signal.aborted)).toEqual([true, true, true, true]);
	await vi.advanceTimersByTimeAsync(999);
	expect(closed).not.toHaveBeenCalled();
	await vi.advanceTimersByTimeAsync(1);
	expect(closed).toHaveBeenCalled();
	expect(vi.getTimerCount()).toBe(0);
	expect(await Promise.all(answers)).toEqual(Array(6).fill(undefined));
	expect(started).toHaveLength(4);
});
