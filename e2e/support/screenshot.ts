import type { IBufferCell, Terminal } from "@xterm/headless";

const CELL = { width: 8.4, height: 18, margin: 12 };
const PAPER = { dark: { back: "#1c1c22", fore: "#dcdce0" }, light: { back: "#ffffff", fore: "#1c1c22" } };

/** The terminal's screen as an SVG picture, down to its last line with text. Pi's themes use 24-bit colours only. */
export function screenshot(terminal: Terminal, theme: keyof typeof PAPER = "dark"): string {
	const paper = PAPER[theme];
	const buffer = terminal.buffer.active;
	const shapes: string[] = [];
	let height = 0;
	for (let row = 0; row < terminal.rows; row++) {
		const line = buffer.getLine(buffer.baseY + row);
		if (line?.translateToString().trim()) height = row + 1;
		const runs: (ReturnType<typeof styleOf> & { start: number; end: number; text: string })[] = [];
		for (let column = 0; column < terminal.cols; column++) {
			const cell = line?.getCell(column);
			if (!cell?.getWidth()) continue;
			const style = styleOf(cell, paper);
			const text = cell.getChars() || " ";
			const end = column + cell.getWidth();
			const last = runs.at(-1);
			// Characters outside ASCII come from fallback fonts of other widths, so each is placed by itself.
			if (last?.back === style.back && last.font === style.font && /^[ -~─]+$/.test(last.text + text)) {
				Object.assign(last, { text: last.text + text, end });
			} else runs.push({ ...style, text, start: column, end });
		}
		for (const { start, end, text, back, font } of runs) {
			const x = (start * CELL.width).toFixed(1);
			const width = ((end - start) * CELL.width).toFixed(1);
			const y = row * CELL.height;
			if (back !== paper.back)
				shapes.push(`<rect x="${x}" y="${y}" width="${width}" height="${CELL.height}" fill="${back}"/>`);
			const escaped = text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(" ", "\u00a0");
			if (text.trim()) shapes.push(`<text x="${x}" y="${y + 14}" textLength="${width}" ${font}>${escaped}</text>`);
		}
	}
	const size = `width="${Math.ceil(terminal.cols * CELL.width) + 2 * CELL.margin}" height="${height * CELL.height + 2 * CELL.margin}"`;
	return [
		`<svg xmlns="http://www.w3.org/2000/svg" xml:space="preserve" ${size} font-family="DejaVu Sans Mono, Menlo, Consolas, monospace" font-size="14" shape-rendering="crispEdges">`,
		`<rect ${size} rx="6" fill="${paper.back}"/><g transform="translate(${CELL.margin} ${CELL.margin})">`,
		...shapes,
		"</g></svg>\n",
	].join("\n");
}

function styleOf(cell: IBufferCell, paper: { back: string; fore: string }) {
	const hex = (color: number) => `#${color.toString(16).padStart(6, "0")}`;
	const colors = [
		cell.isFgRGB() ? hex(cell.getFgColor()) : paper.fore,
		cell.isBgRGB() ? hex(cell.getBgColor()) : paper.back,
	];
	const [fore, back] = cell.isInverse() ? colors.reverse() : colors;
	const weight = cell.isBold() ? ' font-weight="bold"' : "";
	return { back, font: `fill="${fore}"${weight}${cell.isDim() ? ' opacity="0.7"' : ""}` };
}
