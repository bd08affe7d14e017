import { bash } from "../e2e/support/model.ts";
import { startRpc } from "../e2e/support/rpc.ts";
import { type Sandbox, TOKENSAVE } from "../e2e/support/sandbox.ts";
import { answersTo, inertBash, isBlocked, warmUp } from "../e2e/tokensave/guarded.ts";
import { missingFrom, realMatches, runSearch } from "../e2e/tokensave/real-search.ts";
import { interleave, median, type Row, time, tokens } from "./support/measure.ts";
import { withCodeBase } from "./support/tokensave/code-bases.ts";
import { LABELLED, type LabelledCommands } from "./support/tokensave/guard-commands.ts";

const SEARCH_ROUNDS = 7;

export const question = "Does the guard block only what it answers in full?";

export default async function benchmark(): Promise<Row[]> {
	const results: Awaited<ReturnType<typeof judge>>[] = [];
	for (const labelled of LABELLED)
		results.push(await withCodeBase(labelled.base, (sandbox) => judge(sandbox, labelled)));
	const blocks = results.flatMap(({ blocks }) => blocks);
	const wrong = results.flatMap(({ wrong }) => wrong);
	const searches = LABELLED.flatMap(({ symbolSearches }) => symbolSearches);
	const others = LABELLED.flatMap(({ others }) => others);
	const matches = blocks.flatMap(({ matches }) => matches);
	const missing = blocks.flatMap(({ missing }) => missing);
	for (const command of wrong) console.error(`Wrongly blocked: ${command}`);
	for (const line of missing) console.error(`Not in its answer: ${line}`);
	for (const search of searches) if (!blocks.some(({ command }) => command === search)) console.error(`Ran: ${search}`);

	const beside = "Running the search";
	const alone = { beside: "", unit: "" };
	return [
		{
			...alone,
			measure: `Wrongly blocked, of ${others.length} other commands`,
			ours: wrong.length,
			target: { atMost: 0 },
		},
		{ ...alone, measure: `Answered, of ${searches.length} searches for a symbol`, ours: blocks.length },
		{
			...alone,
			measure: `Matches left out, of ${matches.length}`,
			ours: missing.length,
			target: { atMost: 0 },
		},
		{
			measure: "Tokens in an answer",
			beside,
			baseline: median(blocks.map(({ output }) => tokens(output))),
			ours: median(blocks.map(({ answer }) => tokens(answer))),
			unit: "",
		},
		{
			measure: "Time for an answer",
			beside,
			baseline: median(blocks.map(({ searchMs }) => searchMs)),
			ours: median(blocks.map(({ answerMs }) => answerMs)),
			unit: "ms",
		},
	];
}

async function judge(sandbox: Sandbox, { symbolSearches, others }: LabelledCommands) {
	const rpc = await startRpc(sandbox, { extensions: [TOKENSAVE], args: inertBash(sandbox) });
	await warmUp(rpc);
	const wrong = [...(await answersTo(rpc, others)).keys()];
	const blocks = [];
	for (const command of symbolSearches) {
		const idleMs = await time(() => rpc.turn(bash("true")));
		let answer = "";
		const turnMs = await time(async () => {
			[{ text: answer }] = await rpc.turn(bash(command));
		});
		if (!isBlocked({ text: answer })) continue;
		// A name is blocked once a session.
		await rpc.send({ type: "new_session" });
		await warmUp(rpc);
		const output = runSearch(sandbox, command);
		// Starting a shell takes longer as this process grows, and is no part of the search.
		const ms = await interleave(SEARCH_ROUNDS, {
			shell: () => time(() => runSearch(sandbox, "true")),
			search: () => time(() => runSearch(sandbox, command)),
		});
		const matches = realMatches(sandbox, command);
		blocks.push({
			command,
			answer,
			output,
			matches,
			missing: missingFrom(answer, matches),
			searchMs: median(ms.search) - median(ms.shell),
			answerMs: turnMs - idleMs,
		});
	}
	return { wrong, blocks };
}
