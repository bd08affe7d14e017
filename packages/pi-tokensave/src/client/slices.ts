import { setImmediate as breathe } from "node:timers/promises";

const SLICE_MS = 2;

/** Like `map`, for many quick synchronous file calls: far faster than asynchronous ones, and Pi runs in between. */
export async function mapInSlices<Item, Result>(items: Item[], work: (item: Item) => Result): Promise<Result[]> {
	const results: Result[] = [];
	let breatheAt = performance.now() + SLICE_MS;
	for (const item of items) {
		if (performance.now() > breatheAt) breatheAt = await breathe().then(() => performance.now() + SLICE_MS);
		results.push(work(item));
	}
	return results;
}
