import { isUtf8 } from "node:buffer";
import { hash } from "node:crypto";
import type { ProjectFile, ProjectFiles } from "../files/project-files.ts";
import { COARSEST_TICK_MS } from "../files/walk.ts";

/** Gives the hash of each file's text. A file that is binary or has gone is left out. */
export type Hasher = (project: ProjectFiles, files: ProjectFile[]) => Promise<Map<string, string>>;

type Marks = Pick<ProjectFile, "size" | "mtimeMs" | "ctimeMs" | "ino">;

const BYTE_ORDER_MARK_START = 0xef;

/** Reads a file again only when it has been written to. */
export function createHasher(): Hasher {
	const known = new Map<string, { marks: Marks; hash: string }>();
	return async (project, files) => {
		const hashes = new Map<string, string>();
		const unknown: ProjectFile[] = [];
		for (const file of files) {
			const old = known.get(file.path);
			if (old && isSameFile(old.marks, file)) hashes.set(file.path, old.hash);
			else if (file.size === 0) hashes.set(file.path, hashText(new Uint8Array()));
			else unknown.push(file);
		}
		await project.scan(unknown, (file, bytes) => {
			const hash = hashText(bytes);
			hashes.set(file.path, hash);
			// A second write within the same tick of the clock would leave no mark.
			if (Date.now() - file.ctimeMs > COARSEST_TICK_MS) known.set(file.path, { marks: file, hash });
		});
		return hashes;
	};
}

/** As TokenSave hashes a file: without a byte order mark, and with invalid bytes replaced. */
export function hashText(bytes: Uint8Array): string {
	const isPlain = bytes[0] !== BYTE_ORDER_MARK_START && isUtf8(bytes);
	return hash("sha256", isPlain ? bytes : new TextDecoder().decode(bytes));
}

/** False after any write, even one that keeps the size and puts the modification time back. */
export function isSameFile(a: Marks, b: Marks): boolean {
	return a.size === b.size && a.mtimeMs === b.mtimeMs && a.ctimeMs === b.ctimeMs && a.ino === b.ino;
}
