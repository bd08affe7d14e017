let latest: Promise<unknown> = Promise.resolve();

/**
 * Imports a part that Pi's start-up does without. Imports take turns, because Pi's loader hands out a module that
 * another import is still evaluating, and tool calls run side by side.
 */
export function load<Module>(importIt: () => Promise<Module>): Promise<Module> {
	const loading = latest.then(importIt);
	latest = loading.catch(() => {});
	return loading;
}
