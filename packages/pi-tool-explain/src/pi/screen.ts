/** Reaches Pi's screen, to ask for a redraw and to learn what is on it. Most of this is undocumented. */
import type { ExtensionContext } from "@earendil-works/pi-coding-agent";
import type { TUI, TuiMainScreen } from "@earendil-works/pi-tui";
import { attempt } from "@stagefright5/pi-extension-utils/attempt";

export interface Screen {
	requestRender(): void;
	/** How many of the transcript's last lines the terminal holds. Undefined where it has a scrollback, or may have. */
	visibleLines(): number | undefined;
	/**
	 * The rows that can change without a full redraw, or undefined when Pi does not tell. In regular mode, one changed
	 * line above the screen makes Pi wipe the scrollback and write it all again.
	 */
	redrawable<Row extends DrawnRow>(rows: Row[]): Row[] | undefined;
}

export interface DrawnRow {
	/** Its first line as last drawn. */
	readonly firstLine: string | undefined;
}

const WIDGET = "tool-explain";
const USUAL_HEIGHT = 24;

/** Pi hands its TUI to a widget's factory, and calls that at once. This widget is gone before it is drawn. */
export function findScreen(ctx: ExtensionContext): Screen | undefined {
	let tui: TUI | undefined;
	attempt(() => {
		ctx.ui.setWidget(WIDGET, (given) => {
			tui = given;
			return { render: () => [], invalidate() {} };
		});
		ctx.ui.setWidget(WIDGET, undefined);
	});
	return tui && screenOf(tui);
}

export function screenHeight(tui: TUI): number {
	return attempt(() => tui.terminal.rows) ?? USUAL_HEIGHT;
}

function screenOf(tui: TUI): Screen {
	return {
		requestRender: () => tui.requestRender(),
		visibleLines: () => (tui.mode === "fullscreen" ? attempt(() => tui.terminal.rows) : undefined),
		redrawable: (rows) => (tui.mode === "fullscreen" ? rows : attempt(() => rowsInView(tui as TuiMainScreen, rows))),
	};
}

/** Rows may look alike, so they are matched in order, from the bottom up. */
function rowsInView<Row extends DrawnRow>(tui: TuiMainScreen, rows: Row[]): Row[] | undefined {
	const { previousLines, previousViewportTop } = tui.captureRenderState();
	if (!Number.isInteger(previousViewportTop)) return undefined;
	const lines = previousLines.slice(previousViewportTop);
	return rows.toReversed().filter(({ firstLine }) => {
		const at = firstLine === undefined ? -1 : lines.findLastIndex((line) => line.startsWith(firstLine));
		if (at >= 0) lines.length = at;
		return at >= 0;
	});
}
