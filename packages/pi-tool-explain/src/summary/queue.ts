import pLimit from "p-limit";
import type { Answer } from "./ask.ts";

const MAX_AT_ONCE = 4;
const TIMEOUT_MS = 30_000;
export const FAILURES_BEFORE_PAUSE = 3;
export const PAUSE_MINUTES = 5;
const GRACE_MS = 1000;

type Task = (signal: AbortSignal) => Promise<Answer>;

interface Queue {
	/** Never rejects. Gives undefined for a task that was dropped or cancelled, which is no failure. */
	run(task: Task): Promise<Answer | undefined>;
	/** Zero unless requests are paused. */
	pauseLeftMs(): number;
	/** Aborts every task, and waits a moment for those that still have usage to report. */
	close(): Promise<void>;
}

export function createQueue(now: () => number): Queue {
	const limit = pLimit(MAX_AT_ONCE);
	const running = new Set<Promise<unknown>>();
	const closing = new AbortController();
	const abandoned = Promise.withResolvers<undefined>();
	let failuresInARow = 0;
	let pausedUntil = 0;
	const pauseLeftMs = (): number => Math.max(0, pausedUntil - now());

	async function runNow(task: Task): Promise<Answer | undefined> {
		if (closing.signal.aborted || pauseLeftMs() > 0) return undefined;
		const timeout = new AbortController();
		const work = task(AbortSignal.any([closing.signal, timeout.signal])).catch(
			(error): Answer => ({ failure: String(error) }),
		);
		running.add(work);
		// A provider from an extension may ignore the signal, so neither limit waits for the abort to work.
		const inTime = await within(TIMEOUT_MS, Promise.race([work, abandoned.promise]));
		running.delete(work);
		if (!inTime) timeout.abort();
		const answer = inTime ?? { failure: `no reply in ${TIMEOUT_MS / 1000} s` };
		if ("summary" in answer) failuresInARow = 0;
		else if (closing.signal.aborted) return undefined;
		else if (++failuresInARow >= FAILURES_BEFORE_PAUSE) pausedUntil = now() + PAUSE_MINUTES * 60_000;
		return answer;
	}

	return {
		run: (task) => limit(runNow, task),
		pauseLeftMs,
		async close() {
			closing.abort();
			await within(GRACE_MS, Promise.all(running));
			abandoned.resolve(undefined);
		},
	};
}

function within<Value>(ms: number, work: Promise<Value>): Promise<Value | undefined> {
	const { promise: late, resolve } = Promise.withResolvers<undefined>();
	const timer = setTimeout(resolve, ms, undefined);
	return Promise.race([work, late]).finally(() => clearTimeout(timer));
}
