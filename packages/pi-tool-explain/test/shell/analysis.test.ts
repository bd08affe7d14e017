import { expect, test } from "vitest";
import { purposeOf } from "../../src/shell/kind.ts";
import { analyse, PLACE } from "./analyse.ts";

test.each([
	["pytest -q | tail", "check", false],
	["pytest > log 2>&1; tail log", "check", false],
	["pytest | tee log", "check", false],
	["pytest && git commit -am a && git push", "check", false],
	["pytest; rm /tmp/a", "check", false],
	["cargo fmt && cargo test", "check", true],
	["ruff check --fix", "check", true],
	["pytest && sed -i s/a/b/ f", "change", true],
	["cat > a.py <<EOF\nx\nEOF", "change", true],
	["cat > /tmp/a.py <<EOF\nx\nEOF", "other", false],
	["python3 - <<'E'\ns = open(p).read()\nopen(p, 'w').write(s)\nE", "change", true],
	["uv run python -c 'Path(\"a\").write_text(s)' && pytest", "check", true],
	["node -e 'fs.writeFileSync(p, s)'", "change", true],
	["python3 - <<'E'\nsys.stdout.write(open(p, 'rb').read())\nE", "other", false],
	["grep 'writeFileSync(' a.js", "other", false],
	["echo x | tee a", "change", true],
	["ls | xargs rm", "change", true],
	["find . -name '*.o' -delete", "change", true],
	["npm run format", "change", true],
	["git checkout main", "change", true],
	["git stash", "change", true],
	["git restore --staged --worktree a", "change", true],
	["bash -c 'mv a b'", "change", true],
	["git checkout -b topic", "other", false],
	["git stash list", "other", false],
	["git add . && git commit -m a", "other", false],
	["git clean -n", "other", false],
	["cp a /tmp/a", "other", false],
	["mkdir out", "other", false],
	["find . -name x", "other", false],
	["git log | head; echo ---; cat a", "other", false],
	["echo a", "other", false],
	['d=$(mktemp -d); echo a > $d/A.java; javac $d/A.java; rm -r "$d"', "check", false],
	["cd /tmp/out && cat a > b && git apply c && rm *.o", "change", true],
	["rm /tmp/a; echo a > $TMPDIR/b; cp a /tmp", "other", false],
	["sed -i s/a/b/ a /tmp/a", "change", true],
	["git apply /tmp/a.patch", "change", true],
	["cd /tmp && git -C ~/shop stash", "change", true],
	["cd /tmp && cd - && rm a", "change", true],
])("%j is a %s, and edits files: %s", (command, kind, editsFiles) => {
	expect(purposeOf(analyse(command), PLACE)).toMatchObject({ kind, editsFiles });
});

test.each([
	["cd /home/ann/shop && ./run /home/ann/shop/a", "./run a"],
	['cd "/home/ann/shop/"; ./run', "./run"],
	["cd /home/ann/shop\n./run", "./run"],
	["cd /home/ann/shop", "cd ."],
	["cd /home/ann/shop || exit", "cd . || exit"],
	["cd /home/ann/shop/web && ./run /home/ann/shop/web/a /home/ann/shop/b", "cd web && ./run a ~/shop/b"],
	["ls; cd /tmp; ./run /home/ann/shop/a", "ls; cd /tmp; ./run ~/shop/a"],
	["git -C web add /home/ann/shop/a", "git -C web add ~/shop/a"],
	["sh -c 'cd web; ./run /home/ann/shop/a'", "sh -c 'cd web; ./run ~/shop/a'"],
	[
		"cd /home/ann/shop && docker run -v /home/ann/shop:/home/ann/shop app",
		"docker run -v /home/ann/shop:/home/ann/shop app",
	],
	["sed 's|/home/ann/shop/a|b|' f", "sed 's|/home/ann/shop/a|b|' f"],
])("%j is shown as %j", (command, shortText) => expect(analyse(command).shortText).toBe(shortText));

test.each([
	[
		"timeout 9 npx vitest run 2>&1 | grep x | tail -3 > log",
		[
			{
				program: "vitest",
				args: ["run"],
				wrappers: ["timeout", "npx"],
				filters: [{ program: "grep" }, { program: "tail", args: ["-3"] }],
				hidden: true,
				toFile: "log",
			},
		],
	],
	[
		"a && b || c",
		[
			{ program: "a", join: ";", hidden: true },
			{ join: "&&", hidden: true },
			{ join: "||", hidden: false },
		],
	],
	[
		"(a; b) 2>&1 | head",
		[
			{ program: "a", filters: [{ program: "head" }] },
			{ program: "b", filters: [{ program: "head" }] },
		],
	],
	["{ a; } >/dev/null; b 2>/dev/null", [{ toFile: "/dev/null" }, { toFile: undefined }]],
	["if a; then b; fi; ! c", [{ tested: true }, { tested: false }, { tested: true }]],
	["for f in *; do a; done; b", [{ repeated: true }, { repeated: false }]],
	["find . -exec grep x {} +", [{ program: "grep", repeated: true }]],
	["ls | xargs wc", [{ filters: [{ program: "wc", repeated: true }] }]],
	["rtk git log", [{ program: "git", wrappers: ["rtk"] }]],
	["pnpm test", [{ program: "pnpm", wrappers: [] }]],
	["bash -c 'a | b'", [{ program: "a", wrappers: ["bash"], filters: [{ program: "b" }] }]],
	['A=1; echo "exit $?"', [{ program: "echo", args: ["exit $?"] }]],
])("the steps of %j", (command, steps) => expect(analyse(command).steps).toMatchObject(steps));

test("no programs are named after a syntax error", () => {
	expect(analyse("cat a | wc -l")).toMatchObject({ programs: ["cat", "wc"], words: ["cat", "a", "wc", "-l"] });
	expect(analyse("cat a; hunter2 'b").programs).toEqual([]);
});

test("the rest of a very long pipe is one unknown stage", () => {
	const { steps } = analyse(`(a; b)${" | cat".repeat(1000)}`);
	expect(steps.map(({ filters }) => [filters.length, filters.at(-1)?.program])).toEqual([
		[12, ""],
		[12, ""],
	]);
});
