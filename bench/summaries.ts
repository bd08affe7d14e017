import { globSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { createCodingTools, createReadOnlyTools } from "@earendil-works/pi-coding-agent";
import { type ModelRequest, textOf } from "../e2e/support/model.ts";
import { EXPLAIN, type Sandbox, withSandbox } from "../e2e/support/sandbox.ts";
import { startTui } from "../e2e/support/tui.ts";
import { maskForRequest } from "../packages/pi-tool-explain/src/secrets/mask.ts";
import { callKey } from "../packages/pi-tool-explain/src/summary/key.ts";
import { intentOf } from "../packages/pi-tool-explain/src/tools/explain.ts";
import { SILENT_PLACES } from "../packages/pi-tool-explain/test/secrets/places.ts";
import { ALPHABETS, isLeaked, seededRandom } from "../packages/pi-tool-explain/test/secrets/random-secrets.ts";
import { type Row, tokens } from "./support/measure.ts";
import { fetchPackage, type Source } from "./support/packages.ts";
import { recordedCalls } from "./support/session.ts";
import { TOOLCHAIN_COMMANDS } from "./support/toolchain-commands.ts";

export const question = "What do summaries cost, and what do they keep back?";

/** What the baseline is allowed, in each request, for its instructions and the `label` schema. */
const BASELINE_OVERHEAD = 130;
/** Role markers around the two messages and the start of the reply, as OpenAI counts them. */
const FRAMING = 11;
const THIRD = { ratioAtMost: 1 / 3 };

/** The masking was neither trained nor tuned on these. */
const CODE_BASES: Source[] = [
	{ registry: "pypi-wheel", package: "sqlalchemy", version: "2.0.36" },
	{ registry: "npm", package: "effect", version: "3.11.9" },
	{ registry: "crates", package: "image", version: "0.25.5" },
	{ registry: "go", package: "github.com/gin-gonic/gin", version: "v1.10.0" },
	{ registry: "maven", package: "com.google.guava:guava", version: "33.4.0-jre" },
];

type Call = { name: string; args: unknown };

export default async function summaries({ session }: { session: string }): Promise<Row[]> {
	const calls = [...new Map(recordedCalls(session).map((call) => [callKey(call.name, call.args), call])).values()];
	const sent = await withSandbox({}, (sandbox) => replay(sandbox, calls));
	const requested = sent.map(({ messages }) => ({ name: textOf(messages.at(-1)).split(/\s/, 1)[0] }));
	const builtIn = [...createCodingTools("."), ...createReadOnlyTools(".")];
	const descriptionOf = (toolName: string) => builtIn.find(({ name }) => name === toolName)?.description;

	const whole = ({ name, args }: Call) =>
		tokens(JSON.stringify({ tool: name, description: descriptionOf(name), arguments: args })) + BASELINE_OVERHEAD;
	const ours = ({ messages, tools }: ModelRequest) =>
		sum([...messages.map(textOf), JSON.stringify(tools)].map(tokens)) + FRAMING;
	const others = (list: { name: string }[]) => list.filter(({ name }) => name !== "edit" && name !== "write").length;
	const commands = Object.values(TOOLCHAIN_COMMANDS).flat();
	const beside = "one request for each distinct call";
	return [
		{
			measure: "Summary input tokens, instructions and schema included",
			beside: `each distinct call whole, with its description and ${BASELINE_OVERHEAD} tokens (cited) of overhead`,
			baseline: sum(calls.map(whole)),
			ours: sum(sent.map(ours)),
			unit: "tokens",
			target: THIRD,
		},
		{
			measure: "Summary requests, edits and writes aside",
			beside,
			baseline: others(calls),
			ours: others(requested),
			unit: "requests",
			target: THIRD,
		},
		{ measure: "Summary requests in all", beside, baseline: calls.length, ours: requested.length, unit: "requests" },
		{
			measure: `Shell commands labelled locally, of ${commands.length} model-written ones in ${Object.keys(TOOLCHAIN_COMMANDS).length} toolchains`,
			beside: "",
			ours: percent(commands, (command) => intentOf("bash", { command }, { cwd: "/", home: "/" }).label),
			unit: "%",
		},
		...leakRows(),
		...readabilityRows(),
	];
}

function leakRows(): Row[] {
	const random = seededRandom(20);
	return Object.entries(ALPHABETS).map(([name, alphabet]) => {
		const planted = Array.from({ length: 10_000 }, () => {
			const secret = random.text(alphabet, 14);
			return { secret, text: random.pick(SILENT_PLACES).replace("§", () => secret) };
		});
		const measure = `Random 14-character secrets kept out of a request, with no telling name beside them: ${name}`;
		return maskingRow(measure, (mask) => percent(planted, ({ secret, text }) => !isLeaked(secret, mask(text))));
	});
}

function readabilityRows(): Row[] {
	const files = CODE_BASES.map((source) => {
		const cwd = fetchPackage(source);
		return { cwd, paths: globSync("**/*.{py,ts,rs,go,java}", { cwd }) };
	});
	const identifiers = files.map(({ cwd, paths }) => [
		...new Set(paths.flatMap((path) => readFileSync(join(cwd, path), "utf8").match(/\b[A-Za-z_]\w*/g) ?? [])),
	]);
	return Object.entries({ "Distinct identifiers": identifiers, Paths: files.map(({ paths }) => paths) }).map(
		([name, lists]) =>
			maskingRow(`${name} left readable in a request, in the worst of ${CODE_BASES.length} packages`, (mask) =>
				Math.min(...lists.map((texts) => percent(texts, (text) => mask(text) === text))),
			),
	);
}

function maskingRow(measure: string, score: (mask: (text: string) => string) => number): Row {
	const maskByClass = (text: string) =>
		text.replace(/[^\s"']{10,}/g, (word) => (/\d/.test(word) && /[a-z]/i.test(word) ? "[masked]" : word));
	const beside = "masking each word of 10 or more characters that has a letter and a digit";
	return {
		measure,
		beside,
		baseline: score(maskByClass),
		ours: score(maskForRequest),
		unit: "%",
		target: { atLeast: 99 },
	};
}

function percent<Item>(items: Item[], counts: (item: Item) => unknown): number {
	return (100 * items.filter(counts).length) / items.length;
}

/** The summary requests that real Pi sends for these calls. That Pi has no tools, so none of the calls can run. */
async function replay(sandbox: Sandbox, calls: Call[]) {
	const pi = await startTui(sandbox, { extensions: [EXPLAIN], args: ["--no-tools"] });
	await pi.turn();
	if (sandbox.model.requests[0].tools?.length) throw new Error("Pi offers tools, so the replay is not safe");
	for (let at = 0; at < calls.length; at += 20) await pi.turn({ calls: calls.slice(at, at + 20) });
	const { summaryRequests } = sandbox.model;
	for (let seen = -1; seen < summaryRequests.length; await sleep(2000)) seen = summaryRequests.length;
	return summaryRequests;
}

function sum(values: number[]): number {
	return values.reduce((total, value) => total + value, 0);
}
