import { execFileSync } from "node:child_process";
import { join, resolve } from "node:path";

export const PACKAGES: string[] = ["pi-tool-explain", "pi-time-awareness", "pi-tokensave"];

/** Builds one package and packs it into `directory`, exactly as it would be published. Gives the tarball's path. */
export function pack(name: string, directory: string, checkout: string = join(import.meta.dirname, "..")): string {
	const tarball = resolve(directory, `${name}.tgz`);
	execFileSync("npx", ["--yes", "pnpm@12", "pack", "--out", tarball], {
		cwd: join(checkout, "packages", name),
		stdio: "pipe",
	});
	return tarball;
}
