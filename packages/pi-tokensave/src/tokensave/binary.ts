import { accessSync, constants, statSync } from "node:fs";
import path, { type PlatformPath } from "node:path";

/** The program that `TOKENSAVE_BIN` names, else `tokensave` on PATH. Starts no process. */
export function findBinary(env: NodeJS.ProcessEnv): string | undefined {
	return binaryCandidates(env, path).find(isProgram);
}

export function binaryCandidates(env: NodeJS.ProcessEnv, paths: PlatformPath): string[] {
	const name = env.TOKENSAVE_BIN || "tokensave";
	const file = paths.sep === "\\" && paths.extname(name) === "" ? `${name}.exe` : name;
	if (paths.basename(file) !== file) return [paths.resolve(file)];
	// A relative entry in PATH would let the project supply the program.
	const directories = (env.PATH ?? "").split(paths.delimiter).filter((directory) => paths.isAbsolute(directory));
	return directories.map((directory) => paths.join(directory, file));
}

function isProgram(file: string): boolean {
	try {
		accessSync(file, constants.X_OK);
		return statSync(file).isFile();
	} catch {
		return false;
	}
}
