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
