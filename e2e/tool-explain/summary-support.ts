import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Reply } from "../support/model.ts";
import type { Sandbox } from "../support/sandbox.ts";
import type { Tui } from "../support/tui.ts";

/** A harmless command that has no local label. */
const unlabelled = (id: string | number) => ({ name: "bash", args: { command: `printf ${id}` } });
export const run = (...ids: (string | number)[]): Reply => ({ calls: ids.map(unlabelled) });

export const customData = (sandbox: Sandbox, customType: string, file?: string) =>
	sandbox.entries(file).flatMap((entry) => (entry.customType === customType ? [entry.data] : []));
export const usageEntries = (sandbox: Sandbox, file?: string) =>
	sandbox.entries(file).filter(({ type }) => type === "usage");

export function addProvider(sandbox: Sandbox, name: string, provider: object) {
	const path = join(sandbox.agentDir, "models.json");
	const { providers } = JSON.parse(readFileSync(path, "utf8"));
	sandbox.write(path, { providers: { ...providers, [name]: provider } });
}

export function showStatus(tui: Tui, expected: string | RegExp) {
	tui.submit("/tool-explain status");
	return tui.waitFor(expected);
}
