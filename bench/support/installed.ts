import { join } from "node:path";
import { installTarballs, managePackage, npmName } from "../../e2e/support/install.ts";
import { createSandbox, REPO, type Sandbox } from "../../e2e/support/sandbox.ts";
import { copyRxjs, indexProject } from "../../e2e/support/tokensave.ts";
import { PACKAGES, pack } from "../../scripts/pack.ts";
import { cached, run } from "./packages.ts";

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
	const tarballs = cached(`release-${RELEASE.commit}`, (checkout) => {
		run(checkout, "git", "clone", "--no-checkout", REPO, ".");
		run(checkout, "git", "checkout", RELEASE.commit);
		run(checkout, "npx", "--yes", "pnpm@12", "install", "--frozen-lockfile");
		const packed = join(checkout, "tarballs");
		for (const one of PACKAGES) pack(one, packed, checkout);
		return packed;
	});
	return join(tarballs, `${name}.tgz`);
}
