import { extname } from "node:path";
import { addedTokens } from "../e2e/support/request-tokens.ts";
import { startRpc } from "../e2e/support/rpc.ts";
import { type Sandbox, TOKENSAVE, withSandbox } from "../e2e/support/sandbox.ts";
import { copyRxjs, indexProject } from "../e2e/support/tokensave.ts";
import { OTHER_COMMANDS, SYMBOL_SEARCHES } from "../e2e/tokensave/guard-corpus.ts";
import { answersTo, inertBash, setUpProject, warmUp } from "../e2e/tokensave/guarded.ts";
import { readSymbolSearch } from "../packages/pi-tokensave/src/guard/search.ts";
import { type Benchmark, median, type Row, time } from "./support/measure.ts";
import { recordedCalls } from "./support/session.ts";

const OWN_INTEGRATION = { beside: "TokenSave's own Pi integration, cited", baseline: 1218, unit: "tokens" };

const guard: Benchmark = async ({ session }) => {
	const calls = recordedCalls(session).filter(({ name }) => ["bash", "grep", "find"].includes(name));
	const rows = [await sessionRow(calls), ...(await costRows(calls))];
	if (!process.env.TOKENSAVE_BIN) {
		console.error("Skipped the guard's measures that need TokenSave.");
		return rows;
	}
	return [
		...(await withSandbox({}, corpusRows)),
		...(await withSandbox({}, rxjsRows)),
		...rows,
		...(await withSandbox({}, tokenRows)),
	];
};
export default guard;

type Calls = ReturnType<typeof recordedCalls>;

async function corpusRows(sandbox: Sandbox): Promise<Row[]> {
	setUpProject(sandbox);
	const rpc = await startGuarded(sandbox);
	const wrong = await blockedIn(rpc, OTHER_COMMANDS);
	return [
		wrongBlocks(`${OTHER_COMMANDS.length} varied commands, model-labelled`, wrong),
		caught(
			`${SYMBOL_SEARCHES.length} spellings of a symbol search`,
			SYMBOL_SEARCHES,
			await blockedIn(rpc, SYMBOL_SEARCHES),
		),
	];
}

/** Every fourth class, function and interface that rxjs exports, found without TokenSave, each searched for one way. */
async function rxjsRows(sandbox: Sandbox): Promise<Row[]> {
	copyRxjs(sandbox);
	sandbox.commit();
	indexProject(sandbox);
	const declarations = sandbox.git("grep", "-hoE", "^export (class|function|interface) [A-Za-z0-9_]+");
	const searches = [...new Set(declarations.trim().split("\n"))]
		.filter((_, index) => index % 4 === 0)
		.map((declaration, index) => {
			const [, keyword, name] = declaration.split(" ");
			return [
				`rg ${name} .`,
				`grep -rn "${keyword} ${name}" src`,
				`cd src && rg -n '\\b${name}\\b'`,
				`rg -i ${name.toLowerCase()}`,
				`find . -iname "*${name.toLowerCase()}*"`,
			][index % 5];
		});
	const blocked = await blockedIn(await startGuarded(sandbox), searches);
	return [caught(`${searches.length} searches for rxjs's symbols`, searches, blocked)];
}

/**
 * The session's project is not here, so this takes the worst case: every name is defined, and every path without an
 * extension is a directory of indexed code. A block is wrong when the recorded output shows that the call did
 * something other than list matches in code files.
 */
async function sessionRow(calls: Calls): Promise<Row> {
	const wrong: string[] = [];
	for (const { name, args, result } of calls) {
		const search = await readSymbolSearch(name, args);
		if (!search || search.paths.some((path) => extname(path) !== "")) continue;
		const lines: string[] = (result?.content[0]?.text ?? "").split("\n");
		const foundNothing = /^\(no output\)|^No (matches|files) found/.test(lines[0]);
		const listsCode = lines.some((line) => /^\S+\.(?!md|json|ya?ml|toml|log|txt)\w+(?:[:-]|$)/.test(line));
		const text = args.command ?? JSON.stringify(args);
		console.error(`Could be blocked: ${JSON.stringify(text)}`);
		if (result && !result.isError && !foundNothing && !listsCode) wrong.push(text);
	}
	return wrongBlocks(`the session's ${calls.length} shell and search calls, worst case`, wrong);
}

/** All that the guard does for a call that is no symbol search. */
async function costRows(calls: Calls): Promise<Row[]> {
	const times: number[] = [];
	for (const { name, args } of [...OTHER_COMMANDS.map((command) => ({ name: "bash", args: { command } })), ...calls]) {
		if (await readSymbolSearch(name, args)) continue;
		const rounds: number[] = [];
		for (let round = 0; round < 9; round++) rounds.push(await time(() => readSymbolSearch(name, args)));
		times.push(median(rounds));
	}
	const row = { beside: "", unit: "ms", target: { atMost: 1 } };
	return [
		{ ...row, measure: "Guard: a command that is no symbol search, median", ours: median(times) },
		{ ...row, measure: `Guard: the slowest of ${times.length} such commands`, ours: Math.max(...times) },
	];
}

async function tokenRows(sandbox: Sandbox): Promise<Row[]> {
	const elsewhere = await addedTokens(sandbox, TOKENSAVE);
	setUpProject(sandbox);
	const indexed = await addedTokens(sandbox, TOKENSAVE);
	const measure = "pi-tokensave: added to each request";
	return [
		{ ...OWN_INTEGRATION, measure: `${measure} in an indexed project`, ours: indexed, target: { atMost: 600 } },
		{ ...OWN_INTEGRATION, measure: `${measure} elsewhere`, ours: elsewhere, target: { atMost: 60 } },
	];
}

function wrongBlocks(among: string, wrong: string[]): Row {
	for (const command of wrong) console.error(`Wrongly blocked: ${JSON.stringify(command)}`);
	return {
		measure: `Guard: wrong blocks in ${among}`,
		beside: "",
		ours: wrong.length,
		unit: "",
		target: { atMost: 0 },
	};
}

function caught(among: string, searches: string[], blocked: string[]): Row {
	for (const command of searches) if (!blocked.includes(command)) console.error(`Not caught: ${command}`);
	const ours = (100 * blocked.length) / searches.length;
	return { measure: `Guard: caught of ${among}`, beside: "", ours, unit: "%", target: { atLeast: 95 } };
}

async function startGuarded(sandbox: Sandbox) {
	const rpc = await startRpc(sandbox, { extensions: [TOKENSAVE], args: inertBash(sandbox) });
	await warmUp(rpc);
	return rpc;
}
const blockedIn = async (...args: Parameters<typeof answersTo>) => [...(await answersTo(...args)).keys()];
