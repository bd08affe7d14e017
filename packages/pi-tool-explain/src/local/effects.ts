import { findDangers } from "../shell/dangers/find.ts";
import { parseShell } from "../shell/syntax.ts";
import { dangerLines } from "../tools/danger-lines.ts";

export function dangerousParts(command: string): string[] {
	return dangerLines(findDangers(parseShell(command).tree));
}
