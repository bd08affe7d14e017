import { closeSync, existsSync, openSync, readSync, rmSync, writeFileSync } from "node:fs";
import { listDatabases } from "./branches.ts";
import { reportsCorruption } from "./errors.ts";
import { type Connection, openReadOnly } from "./sqlite.ts";

const SQLITE_HEADER = "SQLite format 3\0";

/** Which of the project's databases are damaged. Call it only after TokenSave has reported that one is. */
export function findDamagedDatabases(root: string): string[] {
	const databases = listDatabases(root).filter(existsSync);
	if (databases.length === 1) return databases;
	const garbled = databases.filter(hasBadHeader);
	return garbled.length > 0 ? garbled : databases.filter(failsCheck);
}

/** TokenSave's next run fills an empty database. It would refuse a missing one, and `init` would forget the branches. */
export function emptyDatabase(path: string): void {
	for (const suffix of ["", "-wal", "-shm"]) rmSync(path + suffix, { force: true });
	writeFileSync(path, "");
}

function hasBadHeader(path: string): boolean {
	const header = Buffer.alloc(SQLITE_HEADER.length);
	const descriptor = openSync(path, "r");
	try {
		return readSync(descriptor, header) > 0 && header.toString("latin1") !== SQLITE_HEADER;
	} finally {
		closeSync(descriptor);
	}
}

function failsCheck(path: string): boolean {
	let connection: Connection | undefined;
	try {
		connection = openReadOnly(path);
		return connection.prepare("SELECT 1 FROM pragma_quick_check(1) WHERE quick_check <> 'ok'").all().length > 0;
	} catch (error) {
		return reportsCorruption((error as Error).message);
	} finally {
		connection?.close();
	}
}
