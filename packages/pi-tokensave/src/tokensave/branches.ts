// TokenSave can keep one database for each git branch.
import { sep } from "node:path";
import { attempt } from "@stagefright5/pi-extension-utils/attempt";
import { DATABASE, indexPath, readText } from "./project.ts";
import type { Query } from "./queries.ts";

interface Branches {
	defaultDatabase: string;
	databaseByBranch: Map<string, string>;
}

/** The paths of all the project's databases. */
export function listDatabases(root: string): string[] {
	return [...new Set([indexPath(root, DATABASE), ...readBranches(root).databaseByBranch.values()])];
}

/** The database that TokenSave's queries read now. With no `query` to ask, it is the default branch's. */
export async function findServedDatabase(root: string, query: Query | undefined): Promise<string> {
	const { defaultDatabase, databaseByBranch } = readBranches(root);
	if (databaseByBranch.size < 2 || !query) return defaultDatabase;
	const { active_branch = "", branch_warning = "" } = await query("status", {});
	const standIn = /serving from '(.+?)'\./.exec(branch_warning)?.[1];
	return databaseByBranch.get(standIn ?? active_branch) ?? defaultDatabase;
}

function readBranches(root: string): Branches {
	const branches = attempt((): Branches => {
		const meta = JSON.parse(readText(indexPath(root, "branch-meta.json")) ?? "");
		const entries = Object.entries<{ db_file: string }>(meta.branches)
			.map(([branch, { db_file }]) => [branch, indexPath(root, db_file)] as const)
			// A repository could ship this file, and a database that is found damaged gets replaced.
			.filter(([, path]) => path.startsWith(indexPath(root) + sep) && path.endsWith(".db"));
		const databaseByBranch = new Map(entries);
		return {
			databaseByBranch,
			defaultDatabase: databaseByBranch.get(meta.default_branch) ?? indexPath(root, DATABASE),
		};
	});
	return branches ?? { defaultDatabase: indexPath(root, DATABASE), databaseByBranch: new Map() };
}
