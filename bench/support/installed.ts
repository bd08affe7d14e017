import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { installTarballs, managePackage, npmName } from "../../e2e/support/install.ts";
import { createSandbox, REPO, type Sandbox } from "../../e2e/support/sandbox.ts";
import { copyRxjs, indexProject } from "../../e2e/support/tokensave.ts";
import { PACKAGES, pack } from "../../scripts/pack.ts";
import { CACHE_DIR } from "../../scripts/programs.ts";

export const RELEASE = { version: "0.1.0", commit: "3604475" };

/** Bare Pi, and Pi with all three packages installed from tarballs: the release's, and this checkout's. */
export type Contenders<Value> = Record<"bare" | "release" | "ours", Value>;

/** Gives `work` a sandbox for each contender, all with the same indexed project. */
export async function withContenders<Result>(work: (sandboxes: Contenders<Sandbox>) => Promise<Result>) {
	const sandboxes = { bare: await createSandbox(), release: await createSandbox(), ours: await createSandbox() };
	try {
		for (const name of PACKAGES)
			await managePackage(sandboxes.release, "install", `npm:${npmName(name)}@file:${releasedTarball(name)}`);
		await installTarballs(sandboxes.ours, PACKAGES);
		for (const sandbox of Object.values(sandboxes)) {
			copyRxjs(sandbox);
			sandbox.commit();
			indexProject(sandbox);
		}
		return await work(sandboxes);
	} finally {
		await Promise.all(Object.values(sandboxes).map((sandbox) => sandbox.close()));
	}
}

/** The release is packed once, from its commit in this repository's history. */
function releasedTarball(name: string) {
	const cached = join(CACHE_DIR, `release-${RELEASE.commit}`);
	if (!existsSync(cached)) packRelease(cached);
	return join(cached, `${name}.tgz`);
}

function packRelease(target: string) {
	console.error(`Packing ${RELEASE.version} into ${target}. This happens once.`);
	mkdirSync(CACHE_DIR, { recursive: true });
	const checkout = mkdtempSync(`${target}-`);
	const run = (program: string, ...args: string[]) => execFileSync(program, args, { cwd: checkout, stdio: "pipe" });
	try {
		run("git", "clone", "--no-checkout", REPO, ".");
		run("git", "checkout", RELEASE.commit);
		run("npx", "--yes", "pnpm@12", "install", "--frozen-lockfile");
		const tarballs = join(checkout, "tarballs");
		for (const name of PACKAGES) pack(name, tarballs, checkout);
		renameSync(tarballs, target);
	} finally {
		rmSync(checkout, { recursive: true, force: true });
	}
}
