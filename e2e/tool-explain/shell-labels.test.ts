import { expect, test } from "vitest";
import { bash } from "../support/model.ts";
import { explained, rowsOn } from "./rows-support.ts";

test("common commands are labelled with short paths, and only real dangers are shown", async () => {
	const files = { "notes/a.txt": "one\ntwo\nthree\n", "build/out": "", "wrap.sh": "true\n" };
	const { sandbox, tui } = await explained({ files, settings: { toolExplain: { summarize: "never" } } });
	const { project } = sandbox;
	await tui.turn(
		bash(`cd ${project} && nl -ba ${project}/notes/a.txt | sed -n '2,3p'`),
		bash(`cat > ${project}/notes/b.txt <<'EOF'\ngit push\nEOF`),
		bash(`rm -rf ${project}/build`),
		bash(`cd ${project} && sh wrap.sh git push --force`),
		bash("sh wrap.sh git push --dry-run"),
	);
	await expect
		.poll(() => rowsOn(tui.screen()))
		.toEqual([
			"✓ bash tool completed: Read lines 2–3 of notes/a.txt",
			"✓ bash tool completed: Write notes/b.txt",
			"✓ bash tool completed: Delete build\n  ⚠ rm -rf build",
			"✓ bash tool completed: sh wrap.sh git push --force\n  ⚠ sh wrap.sh git push --force",
			"✓ bash tool completed: sh wrap.sh git push --dry-run",
		]);
});

test("git's answer settles a checkout's warning, and tests on a stashed tree are not the recap's result", async () => {
	const files = { "shop/a.txt": "one\n", "a.test.mjs": 'import test from "node:test";\ntest("a", () => {});\n' };
	const { tui } = await explained({ files, settings: { toolExplain: { summarize: "never" } } });
	const git = "git -c user.name=Test -c user.email=test@example.invalid";
	await tui.turn(bash(`git init -q && git add . && ${git} commit -qm Start && git branch examples/basic`));
	await tui.turn(bash("git checkout examples/basic"));
	await tui.turn(bash("echo two > shop/a.txt && git checkout shop"));
	await tui.turn(bash("echo 1 | timeout 0.1 sleep 5"));
	await tui.turn(bash(`echo two > shop/a.txt && ${git} stash && node --test`));
	const screen = await tui.waitFor("the last check may not cover these changes");
	expect(screen).toContain("Check out examples/basic");
	expect(screen.match(/⚠ git checkout .*/g)?.map((line) => line.trim())).toEqual(["⚠ git checkout shop"]);
	expect(screen).toContain("Timed out");
});
