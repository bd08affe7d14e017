import { rmSync } from "node:fs";
import { join } from "node:path";
import { countTokens } from "gpt-tokenizer/encoding/o200k_base";
import { textOf } from "./model.ts";
import { runPi } from "./pi.ts";
import type { Sandbox } from "./sandbox.ts";

export const tokens = (text: string): number => countTokens(text, { disallowedSpecial: new Set() });

/** The tokens that an extension adds to the messages and the tool list of real Pi's request, time anchors aside. */
export async function addedTokens(sandbox: Sandbox, extension: string) {
	const fixedTokens = async (extensions: string[]) => {
		const { code, stderr } = await runPi(sandbox, { extensions, args: ["-p", "Hello"] });
		const request = sandbox.model.requests.at(-1);
		if (code !== 0 || !request) throw new Error(`Pi made no request: ${stderr}`);
		const texts = request.messages.map((message) => textOf(message).replace(/\n\nTime anchor: .*$/, ""));
		return tokens(texts.join("\n")) + tokens(JSON.stringify(request.tools));
	};
	// What an extension writes to AGENTS.md counts as its own, and Pi reads that at its next start.
	rmSync(join(sandbox.agentDir, "AGENTS.md"), { force: true });
	const bare = await fixedTokens([]);
	await fixedTokens([extension]);
	return (await fixedTokens([extension])) - bare;
}
