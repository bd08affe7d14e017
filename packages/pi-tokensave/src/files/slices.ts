import { setImmediate as nextTurn } from "node:timers/promises";

const SLICE_MS = 4;

/**
 * Runs many quick synchronous steps, and lets Pi run between slices of them. For file calls that is several times faster
 * than asynchronous calls. Items that `step` appends to an array are visited too.
 */
export async function forEachInSlices<Item>(
	items: Iterable<Item>,
	signal: AbortSignal | undefined,
	step: (item: Item) => void,
): Promise<void> {
	let sliceEnd = 0;
	for (const item of items) {
		if (performance.now() > sliceEnd) {
			await letPiRun(signal);
			sliceEnd = performance.now() + SLICE_MS;
		}
		step(item);
	}
}

export async function letPiRun(signal: AbortSignal | undefined): Promise<void> {
	await nextTurn();
	signal?.throwIfAborted();
}

/** Runs a generator to its end. Pi may run wherever it yields. */
export function runInSlices(work: Generator<void>, signal: AbortSignal | undefined): Promise<void> {
	return forEachInSlices(work, signal, () => {});
}
