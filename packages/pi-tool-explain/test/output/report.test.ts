import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { latestLine, openingLine } from "../../src/output/lines.ts";
import { readShellResult } from "../../src/output/report.ts";
import { parseShellText } from "../../src/pi/shell-text.ts";
import { recordings, reportOf, reportOn } from "./recordings.ts";

const TRACEBACK = 'Traceback (most recent call last):\n  File "a.py", line 1, in <module>\n    f()\n';
const CARGO_PASS = "test result: ok. 2 passed; 0 failed; 0 ignored; 0 measured; 0 filtered out\n";
const PYTEST_PASS = `${".\n".repeat(3)}3 passed in 0.1s\n`;
const junit = (passed: number, failed: number, broken = 0) =>
	`[    ${broken} containers failed     ]\n[    9 tests found     ]\n[    0 tests skipped   ]\n[    9 tests started   ]\n` +
	`[    0 tests aborted   ]\n[    ${passed} tests successful ]\n[    ${failed} tests failed    ]\n`;

describe("the error line of a failed command", () => {
	test.each([
		["./deploy", "> banner\n\nNothing to deploy today\nGoodbye", 2, "Goodbye"],
		["mypy", 'a.py:1: error: Bad type (got\n"str")\n    f(x)\n      ^', 1, 'a.py:1: error: Bad type (got "str")'],
		["ctest -j2", "1/2 Test #1: a ...***Failed 0.1 sec\n2/2 Test #2: b ... Passed 0.1 sec", 8, "a failed"],
		["./deploy", "デプロイできません", 2, "デプロイできません"],
		["./deploy", "Connecting\nCould not reach the host\nCleaning up", 2, "Could not reach the host"],
		["./setup", "Starting\n./setup: line 3: foo: command not found", 127, "./setup: line 3: foo: command not found"],
		["python a.py", `${TRACEBACK}StopIteration`, 1, "a.py:1: StopIteration"],
		["tsc", "my app/a.ts(1,5): error TS2322: Wrong type.", 2, "my app/a.ts(1,5): error TS2322: Wrong type."],
		[
			"docker build .",
			"#1 DONE 0.0s\nERROR: failed to solve: no such stage",
			1,
			"ERROR: failed to solve: no such stage",
		],
		["make test", "./run-tests\nmake: *** [Makefile:5: test] Error 3", 2, "make: *** [Makefile:5: test] Error 3"],
		["gcc s.c && ./s", "s.c:1:16: warning: unused variable 'x'\n    1 | int x;\nBad input", 1, "Bad input"],
		["build", "building 10%\rbuilding 90%\r\x1b[31merror\x1b[0m: no space left\r\ndone\r\n", 1, "error: no space left"],
		["bun test && ./ship", "error: logged by a test\n 1 pass\n 0 fail\nThe queue is closed", 1, "The queue is closed"],
		["npm run e", "> p@1.0.0 e\n> exit 3", 3, "No error message"],
		["false", "", 1, "No output"],
		["rg nope src", "", 2, "No output"],
		["cd x && grep a b", "bash: line 1: cd: x: No such file or directory", 1, "cd: x: No such file or directory"],
		["timeout 5 pytest", "1 failed in 0.1s", 124, "Timed out"],
		["./exits-with-124", "Bad input", 124, "Bad input"],
		["./big", "loading", 137, "Killed (SIGKILL)"],
	])("%s printing %j with exit %d", (command, output, exitCode, errorLine) => {
		expect(reportOf(command, output, exitCode)).toMatchObject({ verdict: "failed", errorLine });
	});

	test.each([
		["timeout 5 ./run", true],
		["cd a && timeout 5 bash -c './run | tail'", true],
		["cat in | timeout 5 ./run", true],
		["cat in | sort | gtimeout -s INT 5 ./run", true],
		["cat in | timeout 5 bash -c './run'", true],
		["echo timeout", false],
	])("says that %j timed out when it exits with 124: %s", (command, expected) => {
		expect(reportOf(command, "", 124).errorLine === "Timed out").toBe(expected);
	});

	test("is Pi's own sentence when Pi stopped it, and then no check is claimed", () => {
		const errorLine = "Command timed out after 5 seconds";
		const report = reportOn({ command: "pytest", text: `...\n\n${errorLine}`, isError: true });
		expect(report).toEqual({ verdict: "failed", facts: [], errorLine });
	});

	test("is found at the end of a huge output", () => {
		const output = `${"compiling\n".repeat(1e6)}fatal: out of memory`;
		expect(reportOf("./build", output, 1).errorLine).toBe("fatal: out of memory");
	});

	test("is read from a shell whose commands are not analysed", () => {
		const text = parseShellText("FAILED a.py::t - assert 0\n1 failed in 0.1s\n\nCommand exited with code 1", true);
		const report = readShellResult({ ...text, command: undefined });
		expect(report).toMatchObject({ facts: ["1 failed"], errorLine: "a.py::t - assert 0" });
	});

	test("keeps no part of a word that a limit on length cuts", () => {
		const { errorLine } = reportOf("./a", `error:${" ".repeat(580)}token ghp_${"a".repeat(36)}`, 1);
		expect(errorLine).toBe("error: token…");
	});
});

/** The programs that these stand for could not be recorded. The samples follow their published formats. */
test.each([
	[
		"dotnet test",
		"  Failed Calc.Adds [3 ms]\n  Error Message:\n   Assert.Equal() Failure: Values differ\nExpected: 4\nActual:   5\n  Stack Trace:\n" +
			"Failed!  - Failed:     1, Passed:     2, Skipped:     0, Total:     3\nPassed!  - Failed:     0, Passed:     4, Skipped:     0, Total:     4",
		["1 failed, 6 passed"],
		"Calc.Adds - Expected: 4, Actual: 5",
	],
	[
		"cargo nextest run",
		"        FAIL [   0.004s] units converts\n     Summary [   0.010s] 3 tests run: 2 passed, 1 failed, 0 skipped",
		["1 failed, 2 passed"],
		"units converts failed",
	],
	[
		"rake test",
		"  1) Failure:\nCartTest#test_total [cart_test.rb:3]:\nExpected: 12\n  Actual: 18\n\n3 runs, 2 assertions, 1 failures, 0 errors, 1 skips",
		["1 failed, 1 passed"],
		"CartTest#test_total - Expected: 12, Actual: 18",
	],
	[
		"ruby cart_test.rb",
		"  1) Error:\nCartTest#test_empty:\nNoMethodError: undefined method\n    cart_test.rb:4\n\n3 runs, 1 assertions, 0 failures, 1 errors, 0 skips",
		["1 error, 2 passed"],
		"CartTest#test_empty - NoMethodError: undefined method",
	],
	["rtk pytest", "Pytest: 8 passed, 1 failed", ["1 failed, 8 passed"], "Pytest: 8 passed, 1 failed"],
	["rtk vitest", "PASS (5) FAIL (2)", ["2 failed, 5 passed"], "PASS (5) FAIL (2)"],
	["vite build", "error during build:\nCould not resolve entry module", [], "Could not resolve entry module"],
	[
		"gradle build",
		"e: file:///src/A.kt:3:5 Unresolved reference\nBUILD FAILED in 2s",
		[],
		"/src/A.kt:3:5 Unresolved reference",
	],
	[
		"./build.sh test",
		"    MethodSource [className = 'CartTest', methodName = 'adds', methodParameterTypes = '']\n" +
			`    => java.lang.AssertionError: expected 4\n${junit(8, 1)}`,
		["1 failed, 8 passed"],
		"adds - java.lang.AssertionError: expected 4",
	],
	[
		"./build.sh test",
		`    ClassSource [className = 'CartTest', filePosition = null]\n    => java.io.IOException: no data\n${junit(8, 0, 1)}`,
		["1 error, 8 passed"],
		"CartTest - java.io.IOException: no data",
	],
	["rake test", "3 runs, 3 assertions, 1 failures, 0 errors", [], "3 runs, 3 assertions, 1 failures, 0 errors"],
	["turbo test", "web:test:  2 pass\nweb:test:  1 fail", ["1 failed, 2 passed"], "1 fail"],
])("%s fails behind a pipe", (command, output, facts, errorLine) => {
	expect(reportOf(`${command} 2>&1 | tail -20`, output)).toMatchObject({ verdict: "hidden-failure", facts, errorLine });
});

describe("a command that exits with 0", () => {
	test.each([
		["git commit -m a 2>&1 | tail", "Checking the style\nA TODO is left", "A TODO is left"],
		["go test . | grep FAIL; grep -n pre a.txt", "--- FAIL: TestA (0.00s)\n3:<pre>", "TestA failed"],
		[
			'ls nope; echo "exit $?"',
			"ls: cannot access 'nope': No such file\nexit 2",
			"ls: cannot access 'nope': No such file",
		],
		[
			"./manage.py migrate -x | tail",
			"usage: manage.py\nmanage.py migrate: error: bad flag",
			"manage.py migrate: error: bad flag",
		],
		["./check || echo FAILED", "FAILED", "FAILED"],
		["./check && echo passed || echo failed", "failed", "failed"],
		["./seed; printf 'status %d\\n' $?", "The table is full\nstatus 2", "The table is full"],
		["./ci.sh", "./ci.sh: line 3: foo: command not found\ndone", "./ci.sh: line 3: foo: command not found"],
		["git merge a || true", "CONFLICT (content): Merge conflict in a", "CONFLICT (content): Merge conflict in a"],
		["curl -sS localhost:3000 | head", "curl: (7) Failed to connect", "curl: (7) Failed to connect"],
	])("%s printing %j hid a failure", (command, output, errorLine) => {
		expect(reportOf(command, output)).toMatchObject({ verdict: "hidden-failure", errorLine });
	});

	test.each([
		["npm test | tail", " ✓ reports an error: bad input\n ✓ throws TypeError: x\n Tests  0 failed | 2 passed (2)"],
		["npm test | tail", `a.ts(1,1): error TS2304: expected by a test\n${TRACEBACK}KeyError: 1\n 2 pass\n 0 fail`],
		["npm run build | tail", "dist/error.js 1 kB\nFound 0 errors.\nwarning: error handling is slow"],
		["npm run build | tail; ls dist/old || true", "built\nls: cannot access 'dist/old': No such file or directory"],
		["rm old.o || true", "rm: cannot remove 'old.o': No such file or directory"],
		["if uv --version; then echo yes; fi", "bash: line 1: uv: command not found"],
		["./generate && pytest -s | tail", "FAILED a.py::t - printed by a test\n1 passed in 0.1s"],
		["npm run build | tail; grep -n TS out.txt", "built\n3:a.ts(1,1): error TS2304: From another run"],
		["./report", `${TRACEBACK}KeyError: 1`],
		["./tool --help | head", "Usage: tool\nError: is printed for bad input"],
		["docker logs web 2>&1 | tail", `${TRACEBACK}KeyError: 1`],
		["gh run view --log-failed | tail", "1 failed in 0.1s"],
		["python a.py | head -1", `${TRACEBACK}BrokenPipeError: [Errno 32] Broken pipe`],
		["python - <<'E' | tail\nprint(open(path).read())\nE", `${TRACEBACK}KeyError: 1`],
		[`yes | head -1; echo \${PIPESTATUS[0]}`, "y\n141"],
		["diff a b > /dev/null; echo $?", "1"],
		['test -f nope; echo "exit $?"', "exit 1"],
		[`node -e 'console.log(fs.readFileSync("ci.log", "utf8"))' | tail`, "Tests: 8 passed, 1 failed"],
		["git commit -qm a | tail", "Checking the style"],
		["pip install a | tail -3", "ERROR: pip's dependency resolver found conflicts\nSuccessfully installed a"],
	])("%s printing %j raises no alarm", (command, output) => {
		expect(reportOf(command, output).verdict).toBe("ok");
	});
});

test.each([
	["cargo test", CARGO_PASS.repeat(2), ["4 passed"]],
	["cargo test | tail -3", CARGO_PASS.repeat(2), ["4 passed"]],
	["cargo test | tail -2", CARGO_PASS.repeat(2), []],
	["cargo test | tail -c 900", CARGO_PASS.repeat(2), []],
	["cargo test | head -50 | grep result", CARGO_PASS.repeat(2), []],
	["cargo test | grep 'result: ok'", CARGO_PASS.repeat(2), []],
	['out=$(cargo test); echo "$out" | tail -1', CARGO_PASS, []],
	["cargo test > out; tail -1 out", CARGO_PASS, []],
	["cargo test", `${CARGO_PASS}\n\n[Showing lines 9-2008 of 2008. Full output: /tmp/a.log]`, []],
	["pytest a; pytest b", "1 passed in 0.1s\n2 passed in 0.1s", ["3 passed"]],
	["pytest a; pytest", "1 passed in 0.1s\n2 passed in 0.1s", []],
	["go test -v -run TestA .; go test ./...", "--- PASS: TestA (0.00s)\nok  \ta\t0.1s\nok  \ta\t0.2s", []],
	["./build.sh test", junit(9, 0), ["9 passed"]],
	["pytest tests/a.py; pytest tests/*.py", "1 passed in 0.1s\n2 passed in 0.1s", []],
	["pytest", "2 xfailed in 0.1s", []],
	["grep a one.json two.json", 'one.json:"a": 1\ntwo.json:"a": 2\n', ["2 matches in 2 files"]],
	["grep -r a one.yml", "a.b: 1\na.c: 2\n", ["2 matches"]],
	["grep -rh a src", "a.b: 1\na.c: 2\n", []],
	["grep -m1 a one.yml", "a\n", []],
	["grep -rn a . | head -2", "./a:1:a\n./b:1:a\n", []],
	["grep -rn a . | head -9 | wc -l", "9\n", []],
	["grep -rn a . | head", "./a:1:a\ngrep: ./b: binary file matches\n", []],
	["grep -q a b | cat", "", []],
	["grep -A3 a b | head", "", ["no matches"]],
	["rtk grep a src", "2 in 1 file\nsrc/a\n", []],
	["git diff", "--- a/a\n+++ b/a\n@@ -1,2 +1 @@\n--- comment\n same\n", ["+0 −1"]],
	["git diff | head -4", "--- a/a\n+++ b/a\n@@ -1 +0,0 @@\n-gone\n", []],
	["git diff --word-diff", "--- a/a\n+++ b/a\n@@ -1 +1 @@\n[-a-]{+b+}\n", []],
	["git show a b --stat | tail -1", " 1 file changed, 2 insertions(+)\n", []],
])("%s printing %j proves %j", (command, output, facts) => {
	expect(reportOf(command, output).facts).toEqual(facts);
});

test.each([
	["npx tsc", "", 0, true],
	["npx tsc | head", "", 0, true],
	["if grep -q tsc package.json; then npx tsc; fi", "", 0, undefined],
	["[ -f tsconfig.json ] && npx tsc; true", "", 0, undefined],
	["[ -f tsconfig.json ] && npx tsc", "", 0, true],
	["test -d dist || npx tsc", "", 0, undefined],
	["npx tsc > out | head", "", 0, undefined],
	["npx tsc | grep src/a.ts | head", "", 0, undefined],
	["npm run build | tail -1", "Copied the assets", 0, undefined],
	["npm run build | tail -1; echo $?", "Copied the assets\n0", 0, undefined],
	[`npm run build | tail -1; echo \${PIPESTATUS[0]}`, "Copied the assets\n0", 0, true],
	["./anything | tail -1", "3 passed in 0.1s", 0, true],
	["go test ./... | grep ok", "ok  \ta\t0.1s", 0, undefined],
	["mocha | grep passing", "  2 passing (3ms)", 0, undefined],
	["npm test", "Something broke", 1, false],
	["pytest | tail -1", "no tests ran in 0.1s", 0, false],
	["pytest && git push", "3 passed in 0.1s\nfatal: no remote", 128, undefined],
	["cat ci.log", "3 passed in 0.1s", 0, undefined],
	["./build.sh test | tail -7", junit(9, 0), 0, true],
	["./build.sh test | tail -7", junit(0, 0), 0, false],
	["./build.sh test | tail -2", "[ 9 tests successful ]\n[ 0 tests failed ]", 0, undefined],
	["./build.sh test | grep 'tests failed'", "[ 2 tests failed ]", 0, false],
	["go test ./...; grep -n oldName a.go", "ok  \ta\t0.1s", 1, true],
	["go test ./... | grep ok; grep -n oldName a.go", "ok  \ta\t0.1s", 1, undefined],
	["pytest | tail -4; git diff --exit-code", PYTEST_PASS, 1, true],
	["ruff check; pytest; grep -n oldName a.py", `All checks passed!\n${PYTEST_PASS}`, 1, true],
	["pytest; cargo test 2>&1 | grep 'test result'", PYTEST_PASS, 1, undefined],
	["pytest; mypy . > log; grep Success log", PYTEST_PASS, 1, undefined],
	['ruff check; test -z "$(pytest | grep FAILED)"', "All checks passed!", 1, undefined],
	["pytest | tail -4; pytest | tail -4", PYTEST_PASS.repeat(2), 0, true],
	["pytest | tail -4; pytest | tail -4", `${PYTEST_PASS}..`, 0, undefined],
	["npm test | tail -4; npm test | tail -4", PYTEST_PASS.repeat(2), 0, undefined],
	["pytest | tail -4; pytest | tail -4; mypy | tail -1", PYTEST_PASS.repeat(2), 0, undefined],
])("%s printing %j with exit %d is a check that passed: %s", (command, output, exitCode, passed) => {
	expect(reportOf(command, output, exitCode).check?.passed).toBe(passed);
});

test.each(
	[
		["", undefined],
		["Opening\nEnter the code ABCD: ", "Enter the code ABCD:"],
		["10%\r\x1b[32m90%\x1b[0m\r\n\n====\n", "90%"],
		[`${"line\n".repeat(1e6)}last`, "last"],
	].map(([output = "", line]) => ({ output, line })),
)("the latest line is $line", ({ output, line }) => {
	expect(latestLine(output)).toBe(line);
});

test.each([
	["\nCould not find the text.\nerror: quoted from the file", "Could not find the text."],
	['Validation failed for tool "read":\n  - path: missing', 'Validation failed for tool "read": - path: missing'],
	['{\n  "error": "quota"\n}', '"error": "quota"'],
	["", undefined],
])("another tool's error %j opens with %j", (message, line) => {
	expect(openingLine(message)).toBe(line);
});

test("any mix of real lines and escapes gives a plain, short report that agrees with the exit code", async () => {
	const calls = recordings("development");
	const realLine = fc.constantFrom(...new Set(calls.flatMap(({ text }) => text.split("\n").slice(0, 60))));
	const oddLine = fc.constantFrom("\x1b]0;title\x07", "\x1b[2J", "\u202e", "\0", "\ud83d", "error: ".repeat(300));
	const output = fc.array(fc.oneof({ arbitrary: realLine, weight: 9 }, { arbitrary: oddLine, weight: 1 }), {
		size: "medium",
	});
	const command = fc.constantFrom(...calls.map((call) => call.command));
	await fc.assert(
		fc.property(command, output, fc.constantFrom(0, 2), (typed, lines, exitCode) => {
			const { verdict, facts, errorLine = "" } = reportOf(typed, lines.join("\n"), exitCode);
			expect(verdict === "failed").toBe(exitCode !== 0);
			expect(errorLine !== "").toBe(verdict === "failed" || verdict === "hidden-failure");
			expect(errorLine.length).toBeLessThanOrEqual(600);
			expect(errorLine.isWellFormed()).toBe(true);
			expect([errorLine, ...facts].join(" ")).not.toMatch(/[\p{Cc}\u202e]/u);
			expect(facts.join(" ")).not.toMatch(/NaN|undefined|-\d/);
		}),
		{ seed: 19, numRuns: 500 },
	);
});

test.each([
	["grep -n a x; grep -n b x", "1:a\n", "no matches in one of the searches"],
	["grep -n a x; grep -n b x", "", "no matches"],
	["ls; grep -n b x", "x\n", "no matches"],
])("exit 1 of %j after %j speaks only for the search that gave it", (command, output, fact) => {
	expect(reportOf(command, output, 1)).toMatchObject({ verdict: "answer", facts: [fact] });
});
