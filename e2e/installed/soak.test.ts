import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { PACKAGES } from "../../scripts/pack.ts";
import { installTarballs } from "../support/install.ts";
import { bash, call, label, textOf } from "../support/model.ts";
import { testSandbox } from "../support/test-sandbox.ts";
import { copyRxjs, indexProject, NO_TOKENSAVE } from "../support/tokensave.ts";
import { KEYS, startTui } from "../support/tui.ts";
import { until } from "../support/until.ts";

const CALLS = Number(process.env.SOAK_CALLS ?? 100);
const SEED = Number(process.env.SOAK_SEED ?? 10);
const SERVER_MOODS = ["quick", "slow", "error", "quick", "endless", "slow", "gone"];

/** Each call that may get a summary carries its own job number, so that a stray entry can be traced. */
const TOOL_CALLS = [
	(job) => bash(`node -e 0 ${job}`),
	(job) => bash(`./missing-${job}.sh`),
	(job) => bash(`printf '\\033[2J世界\\t${job}: error: bad\\n'; exit 2`),
	(job) => bash(`rm -rf ${job}`),
	() => bash("ls src | head"),
	() => bash("grep -rn AsyncSubject ."),
	() => call("read", { path: "src/index.ts", limit: 5 }),
	(job) => call("write", { path: "src/scratch.ts", content: `export function ${job}() {}\n` }),
	(job) => call("edit", { path: "src/index.ts", edits: [{ oldText: job, newText: "never there" }] }),
	(job) => call("codemode", { code: `await tools.bash({ command: "false ${job}" }); return tools.time({});` }),
	() => call("time"),
	(job) => call("tokensave_find_symbol", { name: job }),
	() => call("tokensave_symbol", { name: "mergeMap" }),
];

test.skipIf(NO_TOKENSAVE).each(["fullscreen", "regular"])(
	`${CALLS} tool calls in %s mode, among keys, session changes and a moody summary server`,
	async (mode) => {
		const sandbox = await testSandbox({
			settings: {
				defaultTools: ["+codemode"],
				branchSummary: { skipPrompt: true },
				compaction: { keepRecentTokens: 200 },
			},
		});
		await installTarballs(sandbox, PACKAGES);
		copyRxjs(sandbox);
		sandbox.commit();
		indexProject(sandbox);
		const soak = await startSoak(sandbox, mode);

		const numbers = await fc.sample(fc.noBias(fc.nat()), { seed: SEED, numRuns: CALLS * 10 });
		const pick = (choices) => choices[numbers.pop() % choices.length];
		const actions = Object.values(userActions(soak, pick));
		for (let made = 0, round = 0; made < CALLS; round++) {
			const batch = () => ({
				calls: Array.from({ length: pick([1, 1, 3]) }, () => pick(TOOL_CALLS)(`job${++made}`).calls[0]),
			});
			await soak.turn(pick(SERVER_MOODS), [batch(), batch()]);
			// Each action once, then at random.
			await (actions[round] ?? pick(actions))();
			soak.releaseSummaries();
		}

		// A fresh session has no rows and no requests, so nothing of ours may still be ticking.
		await soak.command("/new", "session_start");
		await expect.poll(async () => (await soak.timers()).live, { timeout: 60_000, interval: 500 }).toEqual([]);
		expect((await soak.timers()).seen).toBeGreaterThan(0);
		expect(sandbox.model.summaryRequests.filter((request) => !request.closed)).toEqual([]);
		expect(soak.pi.output()).not.toMatch(/Extension .{0,200} error|stale|unhandled/i);
		expect(await soak.pi.quit()).toBe(0);
		const processes = () => execFileSync("ps", ["-eo", "args"], { encoding: "utf8" }).split("\n");
		await expect.poll(() => processes().filter((line) => line.includes(sandbox.dir))).toEqual([]);
		expectNoStrays(sandbox);
	},
	120_000 + CALLS * 2000,
);

async function startSoak(sandbox, mode) {
	const log = sandbox.write(join(sandbox.dir, "witness.log"), "");
	const pi = await startTui(sandbox, {
		mode,
		extensions: [join(import.meta.dirname, "fixtures/witness.ts")],
		env: { WITNESS_LOG: log },
	});
	const lines = () => readFileSync(log, "utf8").split("\n").slice(0, -1);
	let held = Promise.withResolvers();

	/** Does something, and waits for Pi to log one of `events`. */
	async function causing(events, action) {
		const from = lines().length;
		await action();
		const logged = () =>
			lines()
				.slice(from)
				.find((line) => events.some((event) => line.startsWith(event)));
		const line = await until(logged, () => `${events} in:\n${pi.screen()}`);
		await sleep(50);
		await pi.waitFor((screen) => !/Working|Reloading|Compacting/.test(screen));
		return line;
	}
	const command = (text, ...events) => causing(events, () => pi.submit(text));

	return {
		pi,
		sandbox,
		causing,
		command,
		timers: async () => JSON.parse((await command("/timers", "timers")).slice("timers ".length)),
		async turn(mood, replies) {
			const from = sandbox.model.summaryRequests.length;
			sandbox.model.summarize = (request) => {
				const reply = label(`Summary of ${/job\d+/.exec(request.raw)?.[0] ?? "a lookup"}`);
				return { quick: reply, slow: { ...reply, after: held.promise } }[mood] ?? { fault: mood };
			};
			sandbox.model.script(...replies, { text: "Done." });
			await command("Go on", "agent_settled");
			// Had a tool waited for its summary, the turn could have ended only after that request was given up.
			if (mood === "slow") expect(sandbox.model.summaryRequests.slice(from).filter(({ closed }) => closed)).toEqual([]);
		},
		releaseSummaries() {
			held.resolve();
			held = Promise.withResolvers();
		},
	};
}

function userActions({ pi, sandbox, causing, command }, pick) {
	return {
		expand: () => pi.press(KEYS.ctrlO),
		resize: () => pi.resize(pick([44, 61, 80, 120, 203]), pick([24, 40, 60])),
		reload: () => command("/reload", "session_start"),
		async escape() {
			const started = join(sandbox.dir, "started");
			sandbox.write(started, "");
			sandbox.model.script(bash(`echo yes > ${started}; sleep 600; echo ${sandbox.dir}`));
			await causing(["agent_settled"], async () => {
				pi.submit("Wait");
				await until(
					() => readFileSync(started, "utf8"),
					() => "the command to start",
				);
				pi.press(KEYS.escape);
			});
		},
		compact: () => command("/compact", "session_compact"),
		model: () => command(`/model scripted/${/main$/.test(pi.screen()) ? "small" : "main"}`, "model_select"),
		new: () => command("/new", "session_start"),
		resume: () =>
			causing(["session_start"], async () => {
				pi.submit("/resume");
				await pi.waitFor(/Current Folder[\s\S]*› /);
				pi.press(KEYS.down + KEYS.enter);
			}),
		async tree() {
			await causing(["session_tree"], async () => {
				pi.submit("/tree");
				await pi.waitFor("Session Tree");
				pi.press(KEYS.up.repeat(pick([1, 2, 4])) + KEYS.enter);
			});
			pi.press(KEYS.ctrlU);
		},
	};
}

function expectNoStrays(sandbox) {
	const jobsIn = (value) => JSON.stringify(value).match(/job\d+/g) ?? [];
	let saved = 0;
	for (const file of sandbox.sessionFiles()) {
		const entries = sandbox.entries(file);
		const called = new Set(jobsIn(entries.filter((entry) => entry.message?.role === "assistant")));
		const summarized = jobsIn(entries.filter((entry) => entry.customType === "tool-explain"));
		expect(summarized.filter((job) => !called.has(job))).toEqual([]);
		const asked = sandbox.model.summaryRequests.filter(({ raw }) => jobsIn(raw).every((job) => called.has(job)));
		expect(entries.filter((entry) => entry.type === "usage").length).toBeLessThanOrEqual(asked.length);
		saved += summarized.length;
	}
	expect(saved).toBeGreaterThan(0);
	expect(
		sandbox.model.requests
			.flatMap(({ messages }) => messages.map(textOf))
			.filter((text) => text.includes("Summary of job")),
	).toEqual([]);
}
