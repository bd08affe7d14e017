/** What Node's SQLite module and Bun's have in common. */
export interface Connection {
	exec(sql: string): void;
	prepare(sql: string): { all(...values: (string | null)[]): unknown[] };
	close(): void;
}

interface BunSqlite {
	Database: new (path: string, options: { readonly: true }) => Connection;
}

/** Throws where the runtime has no SQLite. Pi's binary runs on Bun, whose older versions have only their own module. */
export function openReadOnly(path: string): Connection {
	const node = process.getBuiltinModule("node:sqlite");
	const connection = node
		? new node.DatabaseSync(path, { readOnly: true })
		: new (process.getBuiltinModule("bun:sqlite") as BunSqlite).Database(path, { readonly: true });
	// A writer keeps readers out only for a moment, as it closes.
	connection.exec("PRAGMA busy_timeout = 250");
	return connection;
}
