import { dangerLines } from "../row/danger-lines.ts";
import { findDangers } from "../shell/dangers/find.ts";
import { parseShell } from "../shell/syntax.ts";

export function dangerousParts(command: string): string[] {
	return dangerLines(findDangers(parseShell(command).tree));
}
