import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { bash, label } from "../support/model.ts";
import { EXPLAIN } from "../support/sandbox.ts";
import { KEYS, type Tui } from "../support/tui.ts";
import { explained, heldCommand } from "./rows-support.ts";

const CLEAR_SCROLLBACK = "\x1b[3J";
const fullRedraws = (tui: Tui) => tui.output().split(CLEAR_SCROLLBACK).length - 1;

test("one timer serves every live row, expanded or not, and none is left when Pi is idle", async () => {
	const { sandbox, tui } = await explained(
		{},
		{ extensions: [join(import.meta.dirname, "fixtures/timers.ts"), EXPLAIN] },
	);
	const { command, release } = heldCommand(sandbox);
	tui.press(KEYS.ctrlO);
	const turn = tui.turn({ calls: [1, 2, 3].flatMap((n) => bash(`echo ${n}; ${command}`).calls) });
	await tui.waitFor((screen) => screen.match(/Elapsed [1-9]/g)?.length === 3);
	release();
	await turn;
	await expect
		.poll(() => {
			tui.submit("/timers");
			return tui.screen();
		})
		.toContain("Timers: 0 now, 1 at most");
});

test.each(["current", "1.3"] as const)(
	"in regular mode, running rows above the screen stand still and those on it move (Pi %s)",
	async (name) => {
		const version = name === "current" ? undefined : name;
		const settings = { toolExplain: { summarize: "never" } };
		const { sandbox, tui, model } = await explained({ settings }, { mode: "regular", rows: 16, version });
		const { command, release } = heldCommand(sandbox);
		// Identical rows, so that nothing but their order tells them apart.
		model.script({ calls: Array.from({ length: 12 }, () => bash(command).calls[0]) });
		tui.submit("Go");
		await tui.waitFor(/Elapsed [1-9]/);
		const before = fullRedraws(tui);
		const [, seconds] = /.*Elapsed (\d+)/s.exec(tui.screen());
		await tui.waitFor((screen) => Number(/.*Elapsed (\d+)/s.exec(screen)?.[1]) >= Number(seconds) + 2);
		expect(fullRedraws(tui)).toBe(before);
		expect(tui.history().match(/Running bash/g)).toHaveLength(12);
		expect(tui.screen().match(/Running bash/g).length).toBeLessThan(12);
		release();
	},
);

test("in regular mode, dots that scroll away cause no full redraw, and their late summary one", async () => {
	const { sandbox, tui, model } = await explained({}, { mode: "regular", rows: 16 });
	const { promise: after, resolve } = Promise.withResolvers();
	model.summarize = { ...label("Late summary"), after };
	const before = fullRedraws(tui);
	await tui.turn(bash("node -p 1"));
	await tui.waitFor("∙●∙");
	sandbox.model.script({ text: Array.from({ length: 30 }, (_, n) => `Paragraph ${n}.`).join("\n\n") });
	tui.submit("Say more");
	await tui.waitFor("Paragraph 29.");
	await sleep(1000);
	expect(fullRedraws(tui)).toBe(before);
	resolve(undefined);
	await expect.poll(tui.history).toContain("✓ bash tool completed: Late summary");
	await sleep(500);
	expect(fullRedraws(tui)).toBe(before + 1);
});
