import { globSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { createCodingTools, createReadOnlyTools } from "@earendil-works/pi-coding-agent";
import { type ModelRequest, textOf } from "../e2e/support/model.ts";
import { EXPLAIN, type Sandbox, withSandbox } from "../e2e/support/sandbox.ts";
import { startTui } from "../e2e/support/tui.ts";
import { MASK, maskForRequest } from "../packages/pi-tool-explain/src/secrets/mask.ts";
import { callKey } from "../packages/pi-tool-explain/src/summary/key.ts";
import { SILENT_PLACES } from "../packages/pi-tool-explain/test/secrets/places.ts";
import { ALPHABETS, isLeaked, seededRandom } from "../packages/pi-tool-explain/test/secrets/random-secrets.ts";
import { percent, type Row, tokens } from "./support/measure.ts";
import { fetchPackage, type Source } from "./support/packages.ts";
import { recordedCalls } from "./support/session.ts";

export const question = "What do summaries cost, and do they leak secrets?";

/** What the baseline is allowed, in each request, for its instructions and the `label` schema. */
const BASELINE_OVERHEAD = 130;
/** Role markers around the two messages and the start of the reply, as OpenAI counts them. */
const FRAMING = 11;

/** The masking was neither trained nor tuned on these. */
const CODE_BASES: Source[] = [
	{ registry: "pypi-wheel", package: "sqlalchemy", version: "2.0.36" },
	{ registry: "npm", package: "effect", version: "3.11.9" },
	{ registry: "crates", package: "image", version: "0.25.5" },
	{ registry: "go", package: "github.com/gin-gonic/gin", version: "v1.10.0" },
	{ registry: "maven", package: "com.google.guava:guava", version: "33.4.0-jre" },
];

type Call = { name: string; args: unknown };
type Mask = (text: string) => string;

export default async function summaries({ session }: { session: string }): Promise<Row[]> {
	const calls = [...new Map(recordedCalls(session).map((call) => [callKey(call.name, call.args), call])).values()];
	const sent = await withSandbox({}, (sandbox) => replay(sandbox, calls));
	const builtIn = [...createCodingTools("."), ...createReadOnlyTools(".")];
	const descriptionOf = (toolName: string) => builtIn.find(({ name }) => name === toolName)?.description;

	const whole = ({ name, args }: Call) =>
		tokens(JSON.stringify({ tool: name, description: descriptionOf(name), arguments: args })) + BASELINE_OVERHEAD;
	const ours = ({ messages, tools }: ModelRequest) =>
		sum([...messages.map(textOf), JSON.stringify(tools)].map(tokens)) + FRAMING;
	return [
		{
			measure: "Requests in the session",
			beside: "Sending every call",
			baseline: calls.length,
			ours: sent.length,
			unit: "",
		},
		{
			measure: "Input tokens in them",
			beside: "Sending every call (cited)",
			baseline: sum(calls.map(whole)),
			ours: sum(sent.map(ours)),
			unit: "",
			target: { ratioAtMost: 1 / 3 },
		},
		{
			measure: "Requests with something masked",
			beside: "",
			ours: sent.filter(({ raw }) => raw.includes(MASK)).length,
			unit: "",
		},
		secretsRow(),
		identifiersRow(),
	];
}

function secretsRow(): Row {
	const random = seededRandom(20);
	const plantedByAlphabet = Object.values(ALPHABETS).map((alphabet) =>
		Array.from({ length: 10_000 }, () => {
			const secret = random.text(alphabet, 14);
			return { secret, text: random.pick(SILENT_PLACES).replace("§", () => secret) };
		}),
	);
	return maskingRow(
		"Random secrets masked",
		plantedByAlphabet,
		({ secret, text }, mask) => !isLeaked(secret, mask(text)),
	);
}

function identifiersRow(): Row {
	const identifiersByPackage = CODE_BASES.map((source) => {
		const cwd = fetchPackage(source);
		const paths = globSync("**/*.{py,ts,rs,go,java}", { cwd });
		return [...new Set(paths.flatMap((path) => readFileSync(join(cwd, path), "utf8").match(/\b[A-Za-z_]\w*/g) ?? []))];
	});
	return maskingRow("Names in code left readable", identifiersByPackage, (name, mask) => mask(name) === name);
}

/** Scores each way of masking by the group in which it does worst. */
function maskingRow<Item>(measure: string, groups: Item[][], isRight: (item: Item, mask: Mask) => boolean): Row {
	const score = (mask: Mask) => Math.min(...groups.map((items) => percent(items, (item) => isRight(item, mask))));
	const maskByClass = (text: string) =>
		text.replace(/[^\s"']{10,}/g, (word) => (/\d/.test(word) && /[a-z]/i.test(word) ? "[masked]" : word));
	return {
		measure,
		beside: "A simple pattern",
		baseline: score(maskByClass),
		ours: score(maskForRequest),
		unit: "%",
		target: { atLeast: 99 },
	};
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
