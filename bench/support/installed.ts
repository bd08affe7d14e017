import { installTarballs } from "../../e2e/support/install.ts";
import { createSandbox, type Sandbox } from "../../e2e/support/sandbox.ts";
import { copyRxjs, indexProject } from "../../e2e/support/tokensave.ts";
import { PACKAGES } from "../../scripts/pack.ts";

/** Two sandboxes with the same indexed project: bare Pi, and Pi with all three installed from their tarballs. */
export async function withBareAndInstalled<Result>(work: (pis: { bare: Sandbox; ours: Sandbox }) => Promise<Result>) {
	const [bare, ours] = [await createSandbox(), await createSandbox()];
	try {
		await installTarballs(ours, PACKAGES);
		for (const sandbox of [bare, ours]) {
			copyRxjs(sandbox);
			sandbox.commit();
			indexProject(sandbox);
		}
		return await work({ bare, ours });
	} finally {
		await Promise.all([bare.close(), ours.close()]);
	}
}
