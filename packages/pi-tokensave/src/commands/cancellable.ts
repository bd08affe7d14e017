import { BorderedLoader, type ExtensionContext } from "@earendil-works/pi-coding-agent";

/**
 * Runs `work` under a dialog whose Esc aborts it. The dialog takes the editor's place, so no Esc that is meant for a menu
 * stops the work, and no prompt waits unseen behind it. Outside the TUI, the work just runs.
 */
export async function runCancellable(
	ctx: ExtensionContext,
	title: string,
	work: (signal: AbortSignal) => Promise<void>,
): Promise<"done" | "stopped"> {
	const stop = new AbortController();
	const settled = Promise.allSettled([work(stop.signal)]);
	if (ctx.mode === "tui") {
		await ctx.ui.custom<void>((tui, theme, _keys, close) => {
			const loader = new BorderedLoader(tui, theme, title);
			loader.onAbort = () => stop.abort();
			settled.then(() => close());
			return loader;
		});
	}
	const [result] = await settled;
	if (result.status === "fulfilled") return "done";
	if (stop.signal.aborted) return "stopped";
	throw result.reason;
}
