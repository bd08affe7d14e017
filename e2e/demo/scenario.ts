import { setTimeout as sleep } from "node:timers/promises";
import { provide } from "../../scripts/programs.ts";
import { bash, call, label, type Reply } from "../support/model.ts";
import { createSandbox, EXPLAIN, TIME, TOKENSAVE } from "../support/sandbox.ts";
import { indexProject } from "../support/tokensave.ts";
import { startTui, type TuiOptions } from "../support/tui.ts";
import { PROJECT_FILES } from "./project.ts";

export const PROMPT = "The daily yield is wrong. Find out why and fix it.";
export const ALL_THREE = [EXPLAIN, TIME, TOKENSAVE];

const OPENING = "This model is scripted, and so are its summaries. Everything else is real.";
const CLOSING = "Fixed: the hourly rate was divided by 24, not multiplied. Ctrl+O expands the rows.";
const INVITATION = "Try /tool-explain, /time and /tokensave-doctor too. Ctrl+D quits.";

/** These need TokenSave. */
export const ASKING: Reply[] = [bash("grep -rn WellModel src"), call("tokensave_impact", { name: "yieldPerDay" })];
export const FIXING: Reply[] = [
	bash("npm test 2>&1 | tail -40"),
	call("read", { path: "src/well.ts" }),
	call("edit", { path: "src/well.ts", edits: [{ oldText: "litresPerHour / 24", newText: "litresPerHour * 24" }] }),
	bash("rm -rf coverage && npm test"),
	bash("git diff"),
];

export interface DemoOptions {
	/** In place of the whole tour. */
	steps?: Reply[];
	/** How long the model seems to think, so that a person can follow. */
	pauseMs?: number;
	theme?: string;
}

/** A sandbox with the demo's project, indexed where TokenSave can be had, and the model's script queued. */
export async function prepareDemo({ steps, pauseMs = 0, theme = "dark" }: DemoOptions = {}) {
	const tokensave = provide("tokensave");
	const sandbox = await createSandbox({
		files: PROJECT_FILES,
		settings: { theme },
		env: { TOKENSAVE_BIN: tokensave, TZ: process.env.TZ },
	});
	sandbox.commit();
	if (tokensave) indexProject(sandbox);
	const [first, ...rest] = steps ?? [call("time"), ...(tokensave ? ASKING : []), ...FIXING];
	const skipped = tokensave ? "" : " The code search is skipped: TokenSave is not installed.";
	const paced = (reply: Reply) => () => ({ ...reply, after: sleep(pauseMs) });
	sandbox.model.script(
		...[{ ...first, text: OPENING + skipped }, ...rest, { text: steps ? CLOSING : `${CLOSING}\n\n${INVITATION}` }].map(
			paced,
		),
	);
	sandbox.model.fallback = {
		text: "The script is over. To use your own model, run `npx --yes pnpm@12 start DIRECTORY`.",
	};
	// The edit is the only call that has no local label.
	sandbox.model.summarize = paced(label("Multiply the hourly rate by 24"));
	return sandbox;
}

/** Plays the demo in a pseudo-terminal, and gives that Pi once the summary and the recap have landed. */
export async function playDemo(sandbox: Awaited<ReturnType<typeof prepareDemo>>, options: TuiOptions = {}) {
	const pi = await startTui(sandbox, { extensions: ALL_THREE, args: [PROMPT], mode: "regular", ...options });
	await pi.waitFor((screen) => screen.includes("Ctrl+O") && !/Working|[●∙]{3}/.test(screen));
	if (options.extensions?.includes(EXPLAIN) ?? true) await pi.waitFor(/\d calls · changed/);
	return pi;
}
