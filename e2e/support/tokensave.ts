import { execFileSync } from "node:child_process";
import { cpSync } from "node:fs";
import { join } from "node:path";
import { REPO, type Sandbox } from "./sandbox.ts";

/** For `skipIf`. The global set-up has already said what to install. */
export const NO_TOKENSAVE = !process.env.TOKENSAVE_BIN;
/** For `skipIf` on tests that run `rg` or `fd`, as Pi's grep and find tools do. */
export const NO_SEARCHERS = !process.env.HAS_SEARCHERS;

/** Builds an index with the real TokenSave, offline and inside the sandbox's HOME. */
export function indexProject(sandbox: Sandbox, root = sandbox.project) {
	execFileSync(sandbox.env.TOKENSAVE_BIN as string, ["init", "--no-git-hook", root], {
		cwd: root,
		env: { ...sandbox.env, TOKENSAVE_SKIP_AGENT_MAINTENANCE: "1", TOKENSAVE_UPDATE_CHECK: "off" },
		stdio: ["ignore", "pipe", "pipe"],
	});
}

/** Puts a real code base, the source of rxjs, in the project's `src`. */
export function copyRxjs(sandbox: Sandbox) {
	cpSync(join(REPO, "node_modules/rxjs/src"), join(sandbox.project, "src"), { recursive: true });
}
