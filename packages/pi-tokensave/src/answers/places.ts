// How answers write the places of lines.

import { type Place, showPath } from "../paths.ts";

interface FileLine {
	file: string;
	line: number;
}

/** `path:3` */
export function showLine(place: Place, { file, line }: FileLine): string {
	return `${showPath(place, file)}:${line}`;
}

/** `path:3,8` for each file. */
export function showLinesByFile(place: Place, lines: FileLine[]): string[] {
	return [...Map.groupBy(lines, ({ file }) => file)].map(
		([file, inFile]) => `${showPath(place, file)}:${lineNumbers(inFile)}`,
	);
}

/** `3,8` */
export function lineNumbers(lines: FileLine[]): string {
	return lines.map(({ line }) => line).join(",");
}
