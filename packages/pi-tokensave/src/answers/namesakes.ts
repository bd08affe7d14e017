// Shows the lines where a name means something else, in a few words each. A model that is only given their number asks
// for them before it renames anything.

import { withoutControls } from "@stagefright5/pi-extension-utils/text";
import { offsetsOf } from "../code/uses/source-file.ts";
import type { Use } from "../code/uses.ts";
import { type Place, showPath } from "../paths.ts";
import { lineNumbers } from "./places.ts";

/** `job.`, `job?.`, `jobs[0].`, `next(job).`, `Job::` or `$job->`. Of a longer receiver, the mark alone. */
const RECEIVER = /(?:[\w$]+(?:\([^()]*\)|\[[^[\]]*\])?!?)?(?:\??(?<!\.)\.|::|->)$/;
/** How much text before a name is read. */
const REACH = 40;

/** A line for each file: `src/job.py: 12 Job.run; 40,52 job.run`. */
export function namesakeLines(place: Place, namesakes: Use[]): string[] {
	return [...Map.groupBy(namesakes, ({ file }) => file)].map(([file, inFile]) => {
		const forms = [...Map.groupBy(inFile, writtenForm)].map(([form, alike]) => `${lineNumbers(alike)} ${form}`);
		return `${showPath(place, file)}: ${forms.join("; ")}`;
	});
}

/** The name with what tells whose it is: the owner of a definition, or the receiver of a use. */
function writtenForm({ role, within, word, text }: Use): string {
	if (role === "definition" && within) return `${within}.${word}`;
	const receivers = offsetsOf(word, text).map(
		(at) => RECEIVER.exec(text.slice(Math.max(at - REACH, 0), at))?.[0] ?? "",
	);
	return withoutControls([...new Set(receivers)].map((receiver) => receiver + word).join(" "));
}
