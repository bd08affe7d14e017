import { stripTerminalSequences, visibleWidth } from "@earendil-works/pi-tui";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { getThemeByName } from "../../../../node_modules/@earendil-works/pi-coding-agent/dist/modes/interactive/theme/theme.js";
import { recapOf } from "../../src/row/recap.ts";
import { recapComponent } from "../../src/row/recap-line.ts";
import { PROJECT, runningStore } from "./harness.ts";

const theme = getThemeByName("dark");
const edit = (path: string, rest = {}) => ({
	toolName: "edit",
	args: { path },
	details: { diff: "-1 a\n+1 b\n+2 c" },
	...rest,
});
const write = (path: string) => ({ toolName: "write", args: { path, content: "a\n" } });
const bash = (command: string, text = "", rest = {}) => ({ toolName: "bash", args: { command }, text, ...rest });
const PASSED = "============ 13 passed in 0.12s ============";
const passing = bash("pytest", PASSED);
const failing = bash(
	"pytest | tail",
	"FAILED a.py::test_a - assert 1 == 2\n======= 2 failed, 11 passed in 0.12s =======",
);
const FAILED = { isError: true };
const BLOCKED = { isError: true, durationMs: undefined };

/** An array is one reply's calls, which start in order and end in reverse. A call's `nested` ones run inside it. */
function recapAfter(steps) {
	const { calls } = runningStore();
	let ids = 0;
	function run(step, parentToolCallId?: string) {
		const batch = [step].flat().map((call) => ({ ...call, toolCallId: `id${ids++}`, parentToolCallId }));
		for (const call of batch) calls.callStarted(call, PROJECT);
		for (const { text = "", details, nested = [], ...call } of batch.reverse()) {
			for (const inner of nested) run(inner, call.toolCallId);
			calls.callEnded({
				isError: false,
				durationMs: 5,
				...call,
				result: { content: [{ type: "text", text }], details },
			});
		}
	}
	for (const step of steps) run(step);
	return recapOf(calls.takeStarted());
}
const linesOf = (recap, width = 120, expanded = false) =>
	recapComponent(recap, expanded, theme, 0).render(width).map(stripTerminalSequences);

const UNCHECKED = "not checked since the last edit";
test.each([
	[
		"4 calls · changed a.py, b.py +6 −3 · 13 passed",
		[edit("src/a.py"), edit(`${PROJECT}/src/a.py`), edit("b.py"), passing],
	],
	["3 calls · changed a.py +2 −1 · 2 failed, 11 passed", [edit("a.py"), passing, failing]],
	[`2 calls · changed a.py +2 −1 · ${UNCHECKED}`, [passing, edit("a.py")]],
	[`2 calls · changed b.py +2 −1 · ${UNCHECKED}`, [[edit("b.py"), passing]]],
	[`2 calls · changed c.py +2 −1 · ${UNCHECKED}`, [edit("c.py"), bash("pytest", "No.", BLOCKED)]],
	[`2 calls · changed d.py +2 −1 · ${UNCHECKED}`, [edit("d.py"), bash("cat test.log", PASSED)]],
	["3 calls · changed a.py +2 −1 · 13 passed", [edit("a.py"), passing, edit("b.py", FAILED)]],
	["3 calls · changed b.py +2 −1 · 13 passed", [edit("b.py"), passing, bash("git commit -am Fix")]],
	[
		`3 calls · changed a.py +2 −1, maybe other files · ${UNCHECKED}`,
		[edit("a.py"), passing, bash("sed -i s/a/b/ c.py")],
	],
	["1 call · a command may have changed files · 13 passed", [bash("sed -i s/a/b/ c.py && pytest", PASSED)]],
	["1 call · a command may have changed files · 13 passed", [bash("sed -i s/a/b/ c.py; python -m all", PASSED)]],
	[`1 call · a command may have changed files · ${UNCHECKED}`, [bash("sed -i s/a/b/ c.py; python -m all", "Done")]],
	[`1 call · a command may have changed files · ${UNCHECKED}`, [bash("./all; sed -i s/a/b/ c.py; ./other", PASSED)]],
	[`1 call · a command may have changed files · ${UNCHECKED}`, [bash("pytest && sed -i s/a/b/ c.py", PASSED)]],
	[`3 calls · changed a.py +2 −1 · wrote b.py · ${UNCHECKED}`, [edit("a.py"), write("b.py"), edit("b.py")]],
	[`2 calls · changed a.py, b.py · ${UNCHECKED}`, [edit("a.py"), edit("b.py", { details: undefined })]],
	[`2 calls · wrote a/x.py, b/x.py · ${UNCHECKED}`, [write("a/x.py"), write("b/x.py")]],
	["1 call · wrote a.py · 13 passed", [{ toolName: "codemode", args: {}, nested: [write("a.py"), passing] }]],
	["3 calls · wrote a.py · an earlier check failed · check passed", [write("a.py"), failing, bash("tsc --noEmit")]],
	["3 calls · wrote b.py · 13 passed", [write("b.py"), failing, passing]],
	["3 calls · wrote c.py · 13 passed", [bash("tsc", "a.ts(1,1): error TS2304: No x.", FAILED), write("c.py"), passing]],
	["2 calls · wrote a.py · check passed", [write("a.py"), bash("tsc --noEmit")]],
	[
		"3 calls · wrote a.py · the last check has no clear result",
		[write("a.py"), passing, bash("pytest", "..\n\nCommand aborted", FAILED)],
	],
])("%s", (line, steps) => {
	expect(linesOf(recapAfter(steps))).toEqual([line]);
});

const ELSEWHERE = "the last check may not cover these changes";
const SINCE = "files may have changed since";
const tested = (command: string) => bash(command, PASSED);
test.each([
	[ELSEWHERE, [tested("git stash && pytest")]],
	[ELSEWHERE, [bash("git stash push -m wip"), passing]],
	[ELSEWHERE, [bash("git stash -u"), failing]],
	[ELSEWHERE, [bash("git stash"), bash("git stash list"), tested("./ci")]],
	["check passed", [tested("git stash; pytest; git stash pop; pytest")]],
	["the last check has no clear result", [bash("git stash; pytest; git stash pop; pytest", failing.text + PASSED)]],
	[ELSEWHERE, [tested("pytest; git stash; pytest")]],
	[ELSEWHERE, [tested("git switch -c old v1 && pytest")]],
	[ELSEWHERE, [tested("git -C . checkout main && pytest")]],
	[ELSEWHERE, [tested("cd ../old; (pytest)")]],
	[ELSEWHERE, [tested("(cd ../old && pytest)")]],
	[ELSEWHERE, [tested("pytest /tmp/old/test_a.py")]],
	[ELSEWHERE, [bash('git -C "$dir" stash'), passing]],
	[ELSEWHERE, [bash("git stash && git pull && git stash pop", "fatal: no remote", FAILED), passing]],
	["13 passed", [bash("git stash && pytest | tail && git stash pop", failing.text), passing]],
	["2 failed, 11 passed", [bash("git stash && git pull && git stash pop && pytest", failing.text, FAILED)]],
	["13 passed", [bash("git stash && git checkout main"), bash("git checkout topic && git stash pop"), passing]],
	["13 passed", [bash("git switch -c fix"), edit("a.py"), bash("git switch main"), bash("git switch fix"), passing]],
	["13 passed", [bash("git clone ../lib /tmp/lib && cd /tmp/lib && git checkout v1"), passing]],
	["13 passed", [bash("git -C ../lib stash"), passing]],
	["13 passed", [tested("(cd ../lib && git log) && pytest")]],
	["13 passed", [tested("lib=$(cd ../lib; pwd); pytest")]],
	["13 passed", [tested('cd "$(git rev-parse --show-toplevel)/web" && pytest')]],
	[ELSEWHERE, [tested("for part in wt-*; do (cd $part && pytest); done")]],
	[ELSEWHERE, [tested("cd wt-* && pytest")]],
	[ELSEWHERE, [tested("make -C ~ann/shop test")]],
	[ELSEWHERE, [tested("ssh box 'cd shop && pytest'")]],
	[ELSEWHERE, [tested("docker run shop pytest")]],
	[ELSEWHERE, [tested("uv --directory ../old run pytest")]],
	["13 passed", [tested("uv --directory api run pytest")]],
	[ELSEWHERE, [bash("git archive HEAD | tar -x -C old"), tested("cd old && pytest")]],
	["13 passed", [bash("cp -r web /tmp/backup"), tested("cd web && pytest")]],
	[ELSEWHERE, [tested("docker-compose run shop pytest")]],
	["13 passed", [bash("rsync -a web/ box:/srv && tar czf /tmp/a.tgz web"), tested("cd web && pytest")]],
	["13 passed", [bash("cp -r plugins/old plugins/new"), edit("plugins/new/a.py"), passing]],
	["13 passed", [tested("cd 'app/[id]' && pytest")]],
	["13 passed", [tested(`pytest ${PROJECT}/tests/test_*.py`)]],
	["13 passed", [tested("ruff check && source .venv/bin/activate && pytest; deactivate")]],
	["check passed", [tested("pytest && ./generate && ruff check")]],
	["13 passed", [tested("ruff check --fix && ruff format && pytest")]],
	["13 passed", [bash("unzip /tmp/a.zip -d src"), tested("./generate && pytest | tee log")]],
	[`13 passed · ${SINCE}`, [tested("pytest && unzip /tmp/a.zip -d src")]],
	[`13 passed · ${SINCE}`, [tested("./ci && ./generate")]],
	[`13 passed · ${SINCE}`, [tested('pytest && git commit -m "$(./generate)"')]],
	["13 passed", [tested("ruff check && pytest -n $(nproc) $(git diff --name-only)")]],
	["13 passed", [tested("pytest $(./list-cases)")]],
	["13 passed", [tested('./ci "$(./list-cases)"')]],
	[ELSEWHERE, [bash('test -n "$(git stash)"'), passing]],
	[`13 passed · ${SINCE}`, [[passing, bash("./generate")]]],
	[`13 passed · ${SINCE}`, [passing, { toolName: "subagent", args: {} }]],
	["13 passed", [passing, { toolName: "read", args: { path: "a.py" } }]],
	[`2 failed, 11 passed · ${SINCE}`, [failing, bash("./fix")]],
	[`check passed · ${SINCE}`, [passing, bash("go run ./cmd/generate")]],
	[`check passed · ${SINCE}`, [passing, bash("./gradlew spotlessApply")]],
	["13 passed", [tested("pytest /tmp/test_bug.py")]],
	[ELSEWHERE, [bash("git stash && pytest && git stash pop", "1 failed in 0.1s", FAILED), passing]],
	[ELSEWHERE, [tested("git checkout main && pytest")]],
	[ELSEWHERE, [bash("git switch --detach HEAD~1"), passing]],
	[ELSEWHERE, [bash("git checkout main -- a.py"), passing]],
	[ELSEWHERE, [bash("git restore --source=main a.py"), passing]],
	[ELSEWHERE, [bash("gh pr checkout 7"), passing]],
	[ELSEWHERE, [tested("cd ../old && pytest")]],
	[ELSEWHERE, [tested('cd "$copy" && pytest')]],
	[ELSEWHERE, [bash("git worktree add old main"), tested("cd old/tests && pytest")]],
	[ELSEWHERE, [tested("cd .worktrees/old && pytest")]],
	[ELSEWHERE, [tested("make -C /tmp/old test")]],
	[ELSEWHERE, [tested("npm --prefix=../old test")]],
	[ELSEWHERE, [tested("pytest ../old/tests")]],
	[`an earlier check failed · ${ELSEWHERE}`, [failing, tested("cd ../old && pytest | tail")]],
	[UNCHECKED, [tested("git stash && pytest; git stash pop")]],
	["13 passed", [bash("cd ../old && tox | tail", failing.text), passing]],
	["13 passed", [bash("git stash"), failing, bash("git stash pop"), passing]],
	["13 passed", [tested("git stash && git pull && git stash pop && pytest")]],
	["13 passed", [bash("git checkout main"), tested("git checkout - && pytest")]],
	["13 passed", [bash("git checkout main"), edit("b.py"), passing]],
	["13 passed", [tested("git checkout main && git merge topic && pytest")]],
	["13 passed", [tested("git checkout -b topic && git checkout -- shop && pytest")]],
	["13 passed", [tested(`cd ${PROJECT}/web && pytest --junitxml /tmp/out.xml`)]],
	["13 passed", [tested("cd /tmp && ls && cd - && pytest")]],
	["13 passed", [tested("cd .. && pytest")]],
	["13 passed", [tested("cmake -S . -B /tmp/out && cmake --build /tmp/out && ctest --test-dir /tmp/out")]],
	["13 passed", [bash("cmake -G Ninja -B/tmp/out"), edit("a.py"), tested("cd /tmp/out && cmake . && ninja test")]],
	["13 passed", [tested(`mkdir ../out && cd ../out && cmake -DFAST=1 ${PROJECT} && make test`)]],
	["13 passed", [tested(`cd /tmp/out && ${PROJECT}/configure && make check`)]],
	["13 passed", [tested("meson setup /tmp/out && meson test -C /tmp/out")]],
	["13 passed", [bash("cmake -S . -B /tmp/out"), bash("cmake -B /tmp/out -D X=1"), tested("make -C /tmp/out test")]],
	[ELSEWHERE, [tested(`cd /tmp && pytest -q ${PROJECT}/a.py`)]],
	["13 passed", [tested("pushd /tmp && cd work && popd && pytest")]],
	[
		ELSEWHERE,
		[bash("cmake -B /tmp/out", "CMake Error: The source does not match", FAILED), tested("make -C /tmp/out")],
	],
	[ELSEWHERE, [tested("cmake -S ../old -B out && cmake --build out")]],
	[ELSEWHERE, [tested('cmake -B /tmp/out -S "$old" && make -C /tmp/out')]],
	[ELSEWHERE, [bash("cmake -B /tmp/out"), tested("ctest --test-dir /tmp/other")]],
	[ELSEWHERE, [bash("cmake -B /tmp/out"), tested("git stash && make -C /tmp/out")]],
	["13 passed", [edit("/srv/other/b.py"), tested("cd /srv/other && pytest")]],
])("case %#: a check counts only where the changes are, so the recap ends with %j", (ending, steps) => {
	const [line] = linesOf(recapAfter([edit("a.py"), ...steps]), 200);
	expect(line.split(" · ").slice(2).join(" · ")).toBe(ending);
});

test.each([
	"pushd /tmp && cd work && ls && popd && sed -i s/a/b/ a.py",
	"cd /tmp/work && cp -t ~/project/src fix.py",
	"cp --target-directory=src /tmp/fix.py",
	"f=/tmp/x.py; cp a.py $f; f=a.py; sed -i s/a/b/ $f",
	"ln -s $PWD /tmp/link && cd /tmp/link && rm a.py",
	"sed -i -es/a/b/ a.py /tmp/x",
	"d=src; rm -r $d",
	"for f in src/*.py; do echo >> $f; done",
	"cd $REPO && echo a > a.py",
])("%j puts an earlier check out of date", (command) => {
	expect(recapAfter([edit("a.py"), passing, bash(command)]).check).toBeUndefined();
});

test.each([
	"diff <(black -q - < a.py) a.py",
	"diff <(rustfmt < a.rs) a.rs",
	"git diff $(git stash create)",
	"pytest > >(tee out.log) 2>&1",
])("%j is not said to change files", (command) => {
	expect(recapAfter([bash(command)])).toBeUndefined();
});

const afterEdit = (...steps) => linesOf(recapAfter([edit("a.py"), ...steps]), 200)[0].split("+2 −1")[1];
const REWROTE = ", maybe other files";
const lintFailed = (command: string) => bash(command, "Command exited with code 1", FAILED);
test.each([
	[`${REWROTE} · 13 passed`, [tested("pytest --snapshot-update")]],
	[`${REWROTE} · 13 passed`, [tested("make fmt test")]],
	[`${REWROTE} · 13 passed`, [tested("eslint --fix . && jest -u")]],
	[`${REWROTE} · check passed`, [passing, bash("jest -u")]],
	[`${REWROTE} · check passed`, [tested("pytest && ruff --fix .")]],
	[`${REWROTE} · check passed`, [tested("jest -u && eslint --fix .")]],
	[`${REWROTE} · ${UNCHECKED}`, [passing, bash("ruff check --fix-only")]],
	[`${REWROTE} · 13 passed · ${SINCE}`, [tested("pytest; eslint --fix . >/dev/null || true")]],
	[`${REWROTE} · an earlier check failed · check passed`, [failing, bash("ruff check --fix")]],
	[`${REWROTE} · an earlier check failed · check passed`, [lintFailed("cargo test"), bash("cargo clippy --fix")]],
	[`${REWROTE} · 13 passed`, [failing, tested("pytest --snapshot-update tests")]],
	[`${REWROTE} · 13 passed`, [failing, bash("ruff check --fix"), tested("pytest | tail")]],
	[`${REWROTE} · check passed`, [lintFailed("npm run lint"), bash("npm run lint:fix")]],
	[` · 13 passed · ${SINCE}`, [tested("make test fmt")]],
	[` · 13 passed · ${SINCE}`, [passing, bash("go list -mod=mod ./...")]],
	[` · 13 passed · ${SINCE}`, [passing, bash("export GOFLAGS=-mod=mod; go list ./...")]],
	[` · 13 passed · ${SINCE}`, [passing, bash("pre-commit autoupdate")]],
	[" · 13 passed", [passing, bash("go list -m -u all; git add --update; git commit --fixup HEAD")]],
])("case %#: around a check that writes, the recap ends with %j", (ending, steps) => {
	expect(afterEdit(...steps)).toBe(ending);
});

const afterCheck = (command: string) => linesOf(recapAfter([edit("a.py"), passing, bash(command)]))[0];
test.each([
	"unzip -o /tmp/a.zip -d src",
	"tar -xf /tmp/a.tgz",
	"rsync -a /tmp/a/ src/",
	"npx prisma generate",
	"python /tmp/fix.py",
	"npm install",
	"git submodule update --remote",
	"git checkout -b fix origin/release",
	"git switch -c fix origin/release",
	"source scripts/generate.sh",
	"git show HEAD~2:a.py > a.py",
	"curl -fsSLo a.js https://example.com/a.js",
	`awk '{print > "part" NR}' a.py`,
	"chmod -x run.sh",
	"f=$(mktemp -p .); echo a > $f",
	"f=$(mktemp); f=a.py; rm $f",
	"f=$(mktemp); for f in *.py; do echo > $f; done",
	"test -d x && cd /tmp; rm a.py",
	"cd /tmp & rm a.py",
	"(cd /tmp && cat a) > b",
	"cd /tmp; for f in ~/shop/*; do echo a > $f; done",
	"d=$(mktemp -d); rm $source",
	'git commit -m "$(./generate)"',
	"export VERSION=`./bump`",
	'ls | grep "$(./generate)"',
	"diff a.py <(./generate)",
	'cat "$(sed -i s/a/b/ a.py)"',
	"cat <<EOF\n$(./generate)\nEOF",
	"while read f; do ls $f; done < <(./generate)",
	"find . -exec ./fix {} ';' -exec echo {} ';'",
	"uniq a.txt b.txt",
	"sort a.txt | uniq -f 1 - b.txt",
	"xxd -r a.hex a.bin",
	"git diff --output=fix.patch",
	"git log -p --output fix.patch",
	"tree -o tree.txt",
	"find . -fprint files.txt",
	"curl -D headers.txt localhost:3000",
	"sed -n '/def /w names.txt' a.py",
	`awk '{ system("./fix " $1) }' files.txt`,
	"gh repo create shop --clone",
	"curl -fsSLO https://example.com/a.js",
])("%j puts an earlier check in doubt", (command) => {
	expect(afterCheck(command)).toBe(`3 calls · changed a.py +2 −1 · 13 passed · ${SINCE}`);
});

test.each([
	"git status --short && git diff --stat | tail -1",
	"git checkout -b fix && git add -A && git commit -m Fix && git push && gh pr create --fill",
	"rg -n TODO src | sort | awk '$2 > 1 {print $1}' > /tmp/todo",
	"curl -s localhost:3000/health | jq .",
	"curl -s -o /dev/null localhost:3000",
	"git rev-list --count $(git merge-base HEAD main)..HEAD; git worktree list; sha256sum a.py",
	"rm -f /tmp/try-*.py",
	"curl -sS -XPOST localhost:3000 -o /tmp/out.json",
	"gofmt -l $(git diff --name-only); gofmt -d a.go",
	"git diff --output=/tmp/fix.patch; uniq -f 1 a.txt; xxd -l 64 a.bin; sed -n '/new /p' a.py",
	'git commit -m "$(date) on $(hostname)"',
])("%j leaves an earlier check standing", (command) => {
	expect(afterCheck(command)).toBe("3 calls · changed a.py +2 −1 · 13 passed");
});

test.each(["/home/me/other/a.py", ".worktrees/fix/a.py"])("a check of the project does not cover %s", (path) => {
	expect(recapAfter([edit(path), passing]).isCheckElsewhere).toBe(true);
});

test("nor does it cover a clone inside the project", () => {
	expect(recapAfter([bash("git clone . copy"), edit("copy/a.py"), passing]).isCheckElsewhere).toBe(true);
});

test("a command that ends while the check runs puts it in doubt", () => {
	const { calls } = runningStore();
	const [change, generate, check] = [write("a.py"), bash("./generate"), passing].map((call, id) => ({
		...call,
		toolCallId: `id${id}`,
		isError: false,
		durationMs: 5,
		result: { content: [{ type: "text", text: call === passing ? PASSED : "" }] },
	}));
	for (const call of [change, generate, check]) calls.callStarted(call, PROJECT);
	for (const call of [change, generate, check]) calls.callEnded(call);
	expect(linesOf(recapOf(calls.takeStarted()))).toEqual([`3 calls · wrote a.py · 13 passed · ${SINCE}`]);
});

test.each([
	[["cd /tmp/old && python -m pytest ~/project/test_a.py"]],
	[[`cd /tmp/old && pytest ${PROJECT}/test_a.py`]],
	[["cd /tmp/old && pushd ~/project && cd src && popd && pytest"]],
	[["cd /tmp/old; cd -; cd -; pytest"]],
	[["cd /tmp/old || cd ~/project; pytest"]],
	[["cd ./$copy && pytest"]],
	[["cmake -S /tmp/old -B /tmp/b", "cmake -B /tmp/b -DX=1", "ctest --test-dir /tmp/b"]],
	[["git worktree add old HEAD~1", "cmake -B /tmp/b old", "ctest --test-dir /tmp/b"]],
	[["cmake -B /tmp/b", "rm -r /tmp/b; git clone . /tmp/b", "make -C /tmp/b test"]],
	[["cmake -B /tmp/b", "cp -r /tmp/old /tmp/b/old", "cd /tmp/b/old && pytest"]],
	[["cmake -H/tmp/old -B/tmp/b", "ctest --test-dir /tmp/b"]],
	[["cmake -B /tmp/b", "b=/tmp/b; cmake --fresh -S /tmp/old -B $b", "ctest --test-dir /tmp/b"]],
	[["cd /tmp/b && ~/project/configure --srcdir=/tmp/old && make check"]],
	[["test ! -d /tmp/b && cmake -B /tmp/b; ctest --test-dir /tmp/b"]],
	[["test -d /tmp/b || cmake -B /tmp/b", "ctest --test-dir /tmp/b"]],
	[["d=$(mktemp -d); cmake -B $d", "d=$(mktemp -d); cp -r /tmp/old/. $d; make -C $d test"]],
	[["cd /tmp/a && ~/project/configure; cd /tmp/b && /tmp/old/configure && make check"]],
])("beside an older worktree, %j is not credited", (commands) => {
	const before = [edit("a.py"), edit("test_a.py"), bash("git worktree add /tmp/old HEAD~1")];
	expect(recapAfter([...before, ...commands.map((command) => tested(command))]).isCheckElsewhere).toBe(true);
});

test("a stash before the work does not put its check in doubt", () => {
	expect(recapAfter([bash("git stash"), edit("a.py"), passing]).check.passed).toBe(true);
});

test.each([
	["only looked", [bash("git status"), passing]],
	["only ran a program", [bash("./serve --once")]],
	["wrote only a temporary file", [write("/tmp/try.py")]],
	["failed to edit", [edit("a.py", FAILED)]],
	["was blocked", [bash("rm a.py", "No.", BLOCKED)]],
])("a run that %s has no recap", (_what, steps) => {
	expect(recapAfter(steps)).toBeUndefined();
});

test("a failed check never reads as a pass", () => {
	const recap = { ...recapAfter([write("a.py")]), check: { passed: false, facts: ["13 passed"] } };
	expect(linesOf(recap)).toEqual(["1 call · wrote a.py · check failed (13 passed)"]);
});

test("it names fewer files before it wraps, and all of them when expanded", () => {
	const recap = recapAfter([...["cart", "checkout", "discount"].map((name) => edit(`shop/${name}.py`)), passing]);
	expect(linesOf(recap, 60)).toEqual(["4 calls · changed cart.py and 2 more +6 −3 · 13 passed"]);
	expect(linesOf(recap, 46)).toEqual(["4 calls · changed 3 files +6 −3 · 13 passed"]);
	expect(linesOf(recap, 120, true)[0]).toContain("shop/cart.py, shop/checkout.py, shop/discount.py");
});

test("a secret in a path is not saved", () => {
	expect(recapAfter([write(`ghp_${"a1".repeat(18)}.txt`)]).written).toEqual(["[masked].txt"]);
});

test("no saved recap is too wide or sends the terminal a command", async () => {
	const pieces = fc.constantFrom("\x1b[2J", "\x1b]0;", "\x07", "\n", "\x9b", "漢字", "👩‍👩‍👧", "a/", "word");
	const texts = fc.array(fc.array(pieces).map((parts) => parts.join("")));
	await fc.assert(
		fc.property(texts, texts, fc.integer({ min: 1, max: 150 }), fc.boolean(), (edited, facts, width, expanded) => {
			const recap = { calls: 2, edited, written: facts, hasEditingCommand: true, check: { passed: false, facts } };
			const lines = recapComponent(recap, expanded, theme, 1).render(width);
			expect(lines.length).toBeGreaterThan(0);
			for (const line of lines) {
				expect(visibleWidth(line)).toBeLessThanOrEqual(width);
				// biome-ignore lint/suspicious/noControlCharactersInRegex: a colour code starts with ESC
				expect(line.replace(/\x1b\[[\d;]*m/g, "")).not.toMatch(/\p{Cc}/u);
			}
		}),
		{ seed: 20_260_105, numRuns: 200 },
	);
});
