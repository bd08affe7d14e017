import { describe, expect, test } from "vitest";
import { isRefusal, outcomeOf } from "../../src/row/failures.ts";

const result = (text: string, isError: boolean) => ({ content: [{ type: "text", text }], isError });
const bash = (command: string, output: string, exit: number) =>
	outcomeOf(
		{ toolName: "bash", args: { command } },
		result(exit === 0 ? output : `${output || "(no output)"}\n\nCommand exited with code ${exit}`, exit !== 0),
		false,
	);

/** A command, and its output with the line to show marked by `»`. */
const CHECKS = [
	["tsc", "»my app/a.ts(1,5): error TS2322: Type 'string' is not assignable to type 'number'."],
	["make", "»Makefile:2: *** missing separator.  Stop."],
	["go build ./...", "»pattern ./...: directory prefix . does not contain main module or its selected dependencies"],
	["pytest", "=== short test summary info ===\n»ERROR test_b.py\n=== 1 error in 0.05s ==="],
	["vitest run", "stderr | a.test.js > a\nError: handled\n»× b 3ms\n Tests  1 failed | 1 passed (2)"],
	["npm run check", "\n> pkg@1.0.0 check\n> tsc\n\n»a.ts(3,1): error TS2304: Cannot find name 'x'.\nnpm error code 2"],
	["tsc --pretty", "»src/a.ts:3:1 - error TS2304: Cannot find name 'x'.\n\n3 x\n  ~\n\nFound 1 error in src/a.ts:3"],
	["npm run build", "npm error code 1\nnpm error path /app\n»npm error command failed\nnpm error command sh -c tsc"],
	[
		"eslint .",
		"/app/a.js\n  1:1  warning  Unexpected console  no-console\n  »2:7  error  'x' is unused\n\n✖ 2 problems",
	],
	["vitest run", " RUN  v5\n ✓ shows error: none\n   »× adds numbers 3ms\n\n Tests  1 failed | 1 passed (2)"],
	["biome lint", "a.js:1:1 lint/x ━━\n  ! Unused.\na.js:2:9 parse ━━\n  »× Expected an expression.\nFound 1 error."],
	["jest", "PASS errors.test.js\n»FAIL sum.test.js\n  ● adds\nTests: 1 failed, 1 total"],
	["node --test", "TAP version 13\nok 1 - throws an error\n»not ok 2 - adds\n# fail 1"],
	[
		"cargo build",
		"   Compiling thiserror v1.0.0\nwarning: unused variable\n»error[E0425]: cannot find value `x`\nerror: could not compile `a`",
	],
	[
		"cargo test",
		"running 2 tests\ntest error::parses ... ok\n»test sums ... FAILED\nerror: test failed, to rerun pass `--lib`",
	],
	["go build ./...", "# example/app\n»./main.go:7:2: undefined: x"],
	["go test ./...", "ok  \texample/errors\t0.1s\n»--- FAIL: TestSum (0.00s)\n    sum_test.go:9: got 3\nFAIL"],
	[
		"pytest",
		"collected 2 items\ntest_errors.py .F\n>       assert total == 4\n»E       assert 3 == 4\n1 failed, 1 passed",
	],
	["mypy .", '»app.py:3: error: Name "x" is not defined  [name-defined]\nFound 1 error in 1 file'],
	["ruff check", "»app.py:1:8: F401 [*] `os` imported but unused\nFound 1 error."],
	[
		"make",
		"cc -Werror -c a.c\na.c: In function 'main':\n»a.c:3:5: error: 'x' undeclared\nmake: *** [Makefile:2: a.o] Error 1",
	],
	["make test", "./run-tests\n»make: *** [Makefile:5: test] Error 3"],
	["mvn test", "[INFO] Scanning for projects...\n»[ERROR] /src/A.java:[3,5] cannot find symbol\n[INFO] BUILD FAILURE"],
	["dotnet build", "  Restored app.csproj\n»Program.cs(3,1): error CS0103: The name 'x' does not exist"],
	[
		"gradle build",
		"> Task :compileKotlin FAILED\n»e: file:///src/A.kt:3:5 Unresolved reference: x\nBUILD FAILED in 2s",
	],
];
const TRACEBACK = 'Traceback (most recent call last):\n  File "a.py", line 1, in <module>\n    f()\n';
const OTHERS = [
	["python a.py", `${TRACEBACK}»StopIteration`],
	[
		"python a.py",
		`${TRACEBACK}KeyError: 'a'\n\nDuring handling of the above exception, another exception occurred:\n\n${TRACEBACK}»OSError: real`,
	],
	["git commit", "On branch main\n»nothing to commit, working tree clean"],
	["gcc s.c && ./s", "s.c: In function 'main':\ns.c:1:16: warning: unused variable 'x'\n    1 | int x;\n»Bad input"],
	["python a.py", 'Traceback (most recent call last):\n  File "a.py", line 1\n    raise error\n»ValueError: bad input'],
	["node a.js", "/app/a.js:1\nthrow new Error('boom');\n^\n\n»Error: boom\n    at Object.<anonymous>"],
	["git push", "To origin\n ! [rejected] main -> main\n»error: failed to push some refs to 'origin'\nhint: pull first"],
	["git merge x", "Auto-merging a.txt\n»CONFLICT (content): Merge conflict in a.txt\nAutomatic merge failed"],
	["docker build .", "#1 [internal] load build definition\n#1 DONE 0.0s\n»ERROR: failed to solve: no such stage"],
	["./setup", "Starting\n»./setup: line 3: foo: command not found"],
	["./deploy", "> banner\n\n»Nothing to deploy today\nGoodbye"],
	["./deploy", "»デプロイできません"],
];

const marked = (output: string) => ({ line: /»(.*)/.exec(output)?.[1], output: output.replace("»", "") });

describe("a failed command", () => {
	test.each([...CHECKS, ...OTHERS])("%s shows the real error", (command, sample) => {
		const { line, output } = marked(sample);
		expect(bash(command, output, 2)).toEqual({ kind: "failed", line, exit: 2 });
	});

	test("is read through colour codes, CRLF and progress lines", () => {
		const output = "building 10%\rbuilding 90%\r\x1b[31merror\x1b[0m: no space left\r\ndone\r\n";
		expect(bash("build", output, 1)).toMatchObject({ line: "error: no space left" });
	});

	test("is read at both ends of a huge output", () => {
		expect(bash("build", `${"compiling\n".repeat(1e6)}fatal: out of memory`, 1)).toMatchObject({
			line: "fatal: out of memory",
		});
	});

	test.each([
		["rg nope src", "", 1, { kind: "no-matches" }],
		["cd src && grep -rn nope .", "", 1, { kind: "no-matches" }],
		["rg nope src", "", 2, { kind: "failed", line: "No output", exit: 2 }],
		["rg nope src", "rg: src: bad", 1, { kind: "failed", line: "rg: src: bad", exit: 1 }],
		["npm run e", "> p@1.0.0 e\n> exit 3", 3, { kind: "failed", line: "No error message", exit: 3 }],
		["cc a.c && ./a.out", "a.c:1:16: warning: unused", 139, { kind: "failed", line: "No error message", exit: 139 }],
		["false", "", 1, { kind: "failed", line: "No output", exit: 1 }],
	])("%s with output %j and exit %d", (command, output, exit, outcome) => {
		expect(bash(command, output, exit)).toEqual(outcome);
	});
});

describe("a command that exits with 0", () => {
	test.each(CHECKS)("%s behind a pipe shows its first error", (command, sample) => {
		const { line, output } = marked(sample);
		expect(bash(`${command} 2>&1 | tail -20`, output, 0)).toEqual({ kind: "hidden-error", line });
	});

	test.each([
		["cat build.log | tail", "a.ts(3,1): error TS2304: Cannot find name 'x'."],
		["npm test | tail", "Error: handled\n    at a.test.js:1\n✔ recovers\nℹ pass 1\nℹ fail 0"],
		["cargo test | tail", "thread 'b' panicked at src/main.rs:1:9:\nwanted\ntest result: ok. 1 passed; 0 failed"],
		["rg error src || true", "error: in a file"],
		["npm test | tail", " ✓ reports an error: bad input\n ✓ throws TypeError: x\n Tests  0 failed | 2 passed"],
		["npm run build | tail", "dist/error.js 1 kB\nFound 0 errors.\nwarning: error handling is slow"],
		["biome lint | tail", "a.js:1:1 lint/style/useConst ━━\n  ! Use const.\nFound 1 warning."],
		["cargo test | tail", "test error::fails ... ok\ntest result: ok. 3 passed; 0 failed"],
		["pytest | tail", "test_errors.py::test_failure PASSED\n=== 3 passed, 1 xfailed in 0.1s ==="],
		["eslint . | tail", "  1:1  warning  Unexpected console\n✖ 1 problem (0 errors, 1 warning)"],
		["npm run build | tail; ls dist/old || true", "built\nls: cannot access 'dist/old': No such file or directory"],
	])("%s gives no warning", (command, output) => {
		expect(bash(command, output, 0)).toEqual({ kind: "ok" });
	});
});

test.each([
	["bash", "partial\n\nCommand aborted", false, "Aborted"],
	["read", "Operation aborted", false, "Aborted"],
	["edit", "Aborted after 2 retry attempts", false, "Aborted"],
	["bash", "partial\n\nCommand timed out after 5 seconds", false, "Command timed out after 5 seconds"],
	["bash", "Use the other tool.\nIt is faster.", true, "Blocked: Use the other tool."],
	["bash", "Tool execution was blocked", false, "Blocked"],
	["edit", "\nCould not find the text.\nerror: quoted from the file", false, "Could not find the text."],
	[
		"read",
		'Validation failed for tool "read":\n  - path: missing',
		false,
		'Validation failed for tool "read": - path: missing',
	],
	["mcp__a__b", '{\n  "error": "quota"\n}', false, '"error": "quota"'],
	["other", "", false, "No error message"],
	[
		"codemode",
		"Script failed\nOutput:\nerror: printed\nScript error:\nError: boom\n  at x",
		false,
		"Script error: Error: boom",
	],
])("%s failing with %j", (toolName, text, blocked, line) => {
	expect(outcomeOf({ toolName, args: {} }, result(text, true), blocked)).toEqual({ kind: "failed", line });
});

test.each([
	["Not on this branch.", true],
	["Operation aborted", false],
	['Validation failed for tool "read":\n  - path: missing', false],
	['Tool call "write" was not executed: the response hit the output token limit', false],
])("a call that never ran and says %j is a refusal: %s", (text, refusal) => {
	expect(isRefusal(result(text, true))).toBe(refusal);
});
