import { setTimeout as sleep } from "node:timers/promises";

/** Polls until `probe` gives a truthy value. `describe` words the error if it never does. */
export async function until<Value>(probe: () => Value, describe: () => string, timeoutMs = 60_000) {
	const deadline = Date.now() + timeoutMs;
	for (;;) {
		const value = probe();
		if (value) return value;
		if (Date.now() > deadline) throw new Error(`Timed out waiting for ${describe()}`);
		await sleep(5);
	}
}
