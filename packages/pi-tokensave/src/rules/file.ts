import { accessSync, constants, existsSync, lstatSync, mkdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import type { AgentDirectory } from "@stagefright5/pi-extension-utils/agent-directory";
import { attempt } from "@stagefright5/pi-extension-utils/attempt";
import { withBlock, withoutBlock } from "./block.ts";

/** What it takes to bring AGENTS.md into line. `text` is the file's bytes as Latin-1, which loses none of them. */
export type Plan =
	| { kind: "nothing" }
	| { kind: "add" | "refresh" | "remove"; text: string | undefined }
	/** The user's own file came after ours, which holds nothing of theirs and now hides it. */
	| { kind: "withdraw"; text: undefined; reason: string }
	/** Writing would do harm, and the user may well want things as they are. */
	| { kind: "skip"; reason: string }
	| { kind: "fault"; reason: string };

/** Pi loads one context file from a directory, and it prefers AGENTS.md to each of these. */
const OUTRANKED = ["AGENTS.MD", "CLAUDE.md", "CLAUDE.MD"];

export function rulesPath(directory: AgentDirectory): string {
	return join(directory.path, "AGENTS.md");
}

/** Reads the file and decides. It never throws and never writes. */
export function planRules(path: string, wanted: boolean): Plan {
	try {
		return plan(path, wanted);
	} catch (error) {
		return { kind: "fault", reason: `${path} cannot be read (${(error as Error).message}).` };
	}
}

/** Carries out the plan and gives it back. Several Pis may do this at once: each renames the same bytes into place. */
export async function applyRules(path: string, wanted: boolean): Promise<Plan> {
	const first = planRules(path, wanted);
	if (!("text" in first)) return first;
	const { default: writeFileAtomic } = await import("write-file-atomic");
	// Planned again, so that nothing runs between the read and the write.
	const change = planRules(path, wanted);
	if (!("text" in change)) return change;
	try {
		mkdirSync(dirname(path), { recursive: true });
		if (change.text === undefined && !isLink(path)) rmSync(path, { force: true });
		else writeFileAtomic.sync(path, Buffer.from(change.text ?? "", "latin1"));
		return change;
	} catch (error) {
		const { code = "", message } = error as NodeJS.ErrnoException;
		const kind = ["EACCES", "EPERM", "EROFS", "EBUSY"].includes(code) ? "skip" : "fault";
		return { kind, reason: `${path} cannot be written (${message}).` };
	}
}

function plan(path: string, wanted: boolean): Plan {
	const before = existsSync(path) ? readFileSync(path, "latin1") : undefined;
	if (before !== undefined && /^(?:\xFF\xFE|\xFE\xFF)|\0/.test(before)) {
		return { kind: "fault", reason: `${path} is UTF-16 or holds NUL bytes. Save it as UTF-8 text.` };
	}
	const bare = withoutBlock(before);
	const after = wanted ? withBlock(before) : bare;
	if (after.kind === "damaged")
		return { kind: "fault", reason: `${path} ${after.reason}. Correct the markers by hand.` };
	const usersText = bare.kind === "text" ? bare.text : before;

	const hidden = wanted && usersText === undefined && !isLink(path) ? outranked(path) : undefined;
	if (hidden && before === undefined) {
		return { kind: "skip", reason: `Creating ${path} would make Pi stop loading your ${hidden}.` };
	}
	if (hidden) {
		const reason = `${path}, made only for the rules, stops Pi from loading your ${hidden}.`;
		return { kind: "withdraw", text: undefined, reason };
	}

	if (after.text === before) return { kind: "nothing" };
	const obstacle = obstacleToWriting(path);
	if (obstacle) return { kind: "skip", reason: `${path} ${obstacle}.` };
	return { kind: !wanted ? "remove" : usersText === before ? "add" : "refresh", text: after.text };
}

function outranked(path: string): string | undefined {
	const inode = (file: string): bigint | undefined => statSync(file, { bigint: true, throwIfNoEntry: false })?.ino;
	// Where names ignore case, AGENTS.MD is this very file; CLAUDE.md may be a link to it anywhere.
	return OUTRANKED.find((name) => ![undefined, inode(path)].includes(inode(join(dirname(path), name))));
}

/** An atomic write renames a new file over the old one, and so would go through each of these without an error. */
function obstacleToWriting(path: string): string | undefined {
	const stats = statSync(path, { throwIfNoEntry: false });
	if (!stats) return isLink(path) ? "is a link to a file that does not exist" : undefined;
	// The mode is checked as well because root may write to anything.
	const isWritable = stats.mode & 0o222 && attempt(() => accessSync(path, constants.W_OK) ?? true);
	if (!isWritable) return "is read-only";
	return stats.nlink > 1 ? "has other hard links, which a write would cut off" : undefined;
}

function isLink(path: string): boolean {
	return lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink() ?? false;
}
