import { appendFileSync, globSync } from "node:fs";
import { join } from "node:path";
import type { Sandbox } from "../e2e/support/sandbox.ts";
import { interleave, median, type Row, time } from "./support/measure.ts";
import { DJANGO, HOME_ASSISTANT, withCodeBase } from "./support/tokensave/code-bases.ts";
import { ripgrep, startOurs, syncingWrapper } from "./support/tokensave/contenders.ts";
import { sampleDefinitions } from "./support/tokensave/definitions-truth.ts";

export const question = "How long does an answer take?";

type Ours = Awaited<ReturnType<typeof startOurs>>;

/** The symbol that is asked for lies in the file that is edited, so that the file has to be parsed. */
interface Subject {
	file: string;
	name: string;
}

const IN_DJANGO = { file: "django/utils/text.py", name: "get_text_list" };
const IN_HOME_ASSISTANT = { file: "homeassistant/helpers/event.py", name: "async_track_state_change_filtered" };
const WRAPPER = "Syncing first";
const SAMPLES = 50;
const SEED = 7;
/** Each question about Django, with the name that someone who knew the answer would give to rg. */
const QUESTIONS = [
	["how are passwords hashed", "make_password"],
	["cascade deletion of related objects", "Collector"],
	["parse multipart file uploads", "MultiPartParser"],
	["nested atomic blocks and savepoints", "savepoint_rollback"],
	["template inheritance with extends and block tags", "ExtendsNode"],
	["Cannot resolve keyword 'nme' into field", "names_to_path"],
	["get_object_or_404", "get_object_or_404"],
];

export default async function benchmark(): Promise<Row[]> {
	const homeAssistant = await withCodeBase(HOME_ASSISTANT, async (sandbox) => {
		const ours = await startOurs(sandbox);
		const oneFile = await afterOneEdit(sandbox, ours, IN_HOME_ASSISTANT, 3);
		return [
			{ ...oneFile, measure: "After one edit in Home Assistant", target: { ratioAtMost: 0.05 } },
			await afterPull(sandbox, ours, oneFile.baseline),
		];
	});
	const django = await withCodeBase(DJANGO, async (sandbox) => {
		const ours = await startOurs(sandbox);
		const unchanged = await withNoChange(sandbox, ours);
		const oneFile = await afterOneEdit(sandbox, ours, IN_DJANGO, 7);
		return [{ ...oneFile, measure: "After one edit in Django", target: { ratioAtMost: 0.5 } }, ...unchanged];
	});
	return [...homeAssistant, ...django];
}

function edit(sandbox: Sandbox, file: string) {
	appendFileSync(join(sandbox.project, file), "EDITED = True\n");
}

async function find(ours: Ours, { file, name }: Subject) {
	const { text, ms } = await ours("find_symbol", { name });
	if (!text.startsWith(`${file}:`)) throw new Error(`Wrong answer for ${name}: ${text}`);
	return ms;
}

async function afterOneEdit(sandbox: Sandbox, ours: Ours, subject: Subject, rounds: number) {
	const wrapper = syncingWrapper(sandbox);
	// A copied project has new change times, so a Pi's first answer there hashes every file.
	await find(ours, subject);
	const times = await interleave(rounds, {
		wrapper() {
			edit(sandbox, subject.file);
			return time(() => wrapper("find_exact_symbol", { name: subject.name }));
		},
		ours() {
			edit(sandbox, subject.file);
			return find(ours, subject);
		},
	});
	return { beside: WRAPPER, unit: "ms", baseline: median(times.wrapper), ours: median(times.ours) };
}

/** A hard case: most of the changed files define the name that is sought, so they all have to be parsed. */
async function afterPull(sandbox: Sandbox, ours: Ours, oneSyncMs: number): Promise<Row> {
	const files = globSync("homeassistant/components/*/diagnostics.py", { cwd: sandbox.project }).sort().slice(0, 100);
	const times: number[] = [];
	for (let round = 0; round < 3; round++) {
		for (const file of files) edit(sandbox, file);
		times.push((await ours("find_symbol", { name: "async_get_config_entry_diagnostics" })).ms);
	}
	return {
		measure: `After ${files.length} edits in Home Assistant`,
		beside: WRAPPER,
		unit: "ms",
		baseline: oneSyncMs,
		ours: median(times),
		target: { ratioAtMost: 0.1 },
	};
}

async function withNoChange(sandbox: Sandbox, ours: Ours): Promise<Row[]> {
	const names = sampleDefinitions(DJANGO, sandbox.project, SAMPLES, SEED).map(({ name }) => name);
	const byName = names.map((name) => ({ args: { name }, name }));
	const byQuestion = (parameter: string) =>
		[...QUESTIONS, ...QUESTIONS, ...QUESTIONS].map(([text, name]) => ({ args: { [parameter]: text }, name }));
	async function row(measure: string, tool: string, calls: { args: object; name: string }[], ratioAtMost: number) {
		const runs = await interleave(calls.length, {
			rg: (round) => ripgrep(sandbox.project, calls[round].name),
			ours: (round) => ours(tool, calls[round].args),
		});
		const [baseline, ourTime] = [runs.rg, runs.ours].map((results) => median(results.map(({ ms }) => ms)));
		return { measure, beside: "`rg -nw`", unit: "ms", baseline, ours: ourTime, target: { ratioAtMost } };
	}
	return [
		await row("Finding a definition in Django", "find_symbol", byName, 2),
		await row("Listing its uses", "impact", byName, 4),
		await row("Searching with a question", "search", byQuestion("query"), 5),
		await row("Fetching the code for a question", "context", byQuestion("task"), 5),
	];
}
