import { globSync, rmSync } from "node:fs";
import { basename, join } from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { tokens } from "../support/request-tokens.ts";
import { createSandbox, type Sandbox } from "../support/sandbox.ts";
import { testSandbox } from "../support/test-sandbox.ts";
import { copyRxjs, indexProject, NO_TOKENSAVE } from "../support/tokensave.ts";
import { startAsking, WELLS, wellsProject } from "./wells.ts";

const ABSENT = "found, and no source file has that word.";
const CHECK_DEPTH = "app/models.py:9-13 def check_depth(well, limit=10)";

describe.skipIf(NO_TOKENSAVE).each([
	["in git", "\n", true],
	["in git with CRLF files", "\r\n", true],
	["outside git", "\n", false],
])("%s", (_, lineEnd, git) => {
	let sandbox: Sandbox;
	let ask: Awaited<ReturnType<typeof startAsking>>["ask"];
	beforeAll(async () => {
		const files = Object.entries(WELLS).map(([file, text]) => [file, text.replaceAll("\n", lineEnd)]);
		sandbox = await createSandbox({ files: Object.fromEntries(files) });
		sandbox.write("../neighbour/other.py", "def other():\n    pass\n");
		if (git) sandbox.commit();
		indexProject(sandbox);
		indexProject(sandbox, join(sandbox.home, "neighbour"));
		({ ask } = await startAsking(sandbox));
	});
	afterAll(() => sandbox.close());

	test.each([
		["find_symbol", { name: "Well" }, ["app/models.py:1-3 class Well"]],
		["find_symbol", { name: "Pump" }, ["core/pump.rs:4 pub struct Pump", "core/pump.rs:1-3 impl Drill for Pump"]],
		["find_symbol", { name: "Pump", kind: "class" }, ["core/pump.rs:4 pub struct Pump"]],
		["find_symbol", { name: "DeepWell.save" }, ["app/models.py:6-7 def save(self) in DeepWell"]],
		["find_symbol", { name: "models.check_depth", path: "./app/" }, [CHECK_DEPTH]],
		["find_symbol", { name: "project::pump::Drill" }, ["core/pump.rs:5-7 pub trait Drill"]],
		["find_symbol", { name: "größe", path: "my src" }, ["my src/größe.ts:1-3 export function größe(): number"]],
		["find_symbol", { name: "checkDepht" }, [`No definition of checkDepht ${ABSENT}`, "Similar names:", CHECK_DEPTH]],
		[
			"find_symbol",
			{ name: "check_depth", path: "core" },
			["No definition of check_depth found.", "Same name, but another class, path or kind:", CHECK_DEPTH],
		],
		["find_symbol", { name: "prime" }, ["core/valve.rs:5 pub fn prime()", "core/valve.rs:2 prime: bool in Valve"]],
		["find_symbol", { name: "--help" }, [`No definition of --help ${ABSENT}`]],
		["find_symbol", { name: "conditional_helper" }, ["app/models.py:19-20 def conditional_helper()"]],
		[
			"symbol",
			{ name: "save", path: "app/models.py:2-3" },
			[
				"app/models.py:2-3 in Well",
				"    def save(self):",
				"        return check_depth(self)",
				"Implementations (1):",
				"app/models.py: DeepWell.save 6-7",
				expect.stringMatching(/^No use/),
				"Calls:",
				"app/models.py: check_depth 9-13",
			],
		],
		["symbol", { path: "README.md" }, ["README.md (3 lines)", "1-3 # Well"]],
		[
			"search",
			{ query: '--dry-run \\"é\\" $HOME', literal: true, path: "app" },
			['app/models.py:13 return "--dry-run \\"é\\" $HOME"'],
		],
	])("%s answers %j", async (tool, args, expected) => {
		expect((await ask(tool, args)).split("\n")).toEqual(expected);
	});

	test("a file's impact has its dependents and tests, however the path is written", async () => {
		for (const file of [
			"app/models.py",
			"./app/models.py",
			"app/models.py:1-3",
			join(sandbox.project, "app/models.py"),
		])
			expect(await ask("impact", { file })).toMatch(/^app\/views\.py.*\nTests \(1\):\ntests\/test_models\.py$/m);
	});

	test("status names the binary, the root and the graph, and no other project", async () => {
		const [binary, ...rest] = (await ask("status")).split("\n");
		expect(binary).toMatch(/^TokenSave \d+\.\d+\.\d+: \//);
		expect(rest).toEqual([
			`Project: ${sandbox.project}`,
			expect.stringMatching(/^Index: up to date, 7 files, \d+ nodes/),
		]);
	});

	test.each([
		["find_symbol", { name: " \n" }, "name is empty"],
		["search", { query: "" }, "query is empty"],
		["search", { query: "a\nb", literal: true }, "Give the text of one line"],
		["search", { query: "a\0b", literal: true }, "NUL"],
		["search", { query: "\ud800", literal: true }, "No match."],
		["symbol", { name: "Well", path: "nowhere" }, "nowhere does not exist"],
		["symbol", { name: "other", path: "../neighbour" }, "outside the indexed project"],
		["impact", { file: "nowhere.py" }, "nowhere.py does not exist"],
		["impact", { file: "app" }, "app is a directory"],
		["impact", {}, git ? "No uncommitted changes" : "Git cannot list uncommitted changes here"],
	])("%s explains bad input %#", async (tool, args, words) => {
		expect(await ask(tool, args)).toContain(words);
	});
});

describe.skipIf(NO_TOKENSAVE)("answers", () => {
	test("name paths as read takes them from a subdirectory, and reach files that the index skips", async () => {
		const sandbox = await wellsProject();
		const { pi, ask } = await startAsking(sandbox, { cwd: join(sandbox.project, "app") });
		expect(await ask("find_symbol", { name: "check_depth", path: "." })).toMatch(/^models\.py:9-13 /);
		const text = await ask("symbol", { name: "größe" });
		expect(text).toContain("../my src/Panel.vue");
		expect((await pi.tool("read", { path: text.split(":")[0] })).text).toContain("function größe");
	});

	test("say that a source file which is not UTF-8 was not searched", async () => {
		const sandbox = await wellsProject();
		sandbox.write("wide.py", Buffer.from("\ufeffdef wide():\n    pass\n", "utf16le"));
		const { ask } = await startAsking(sandbox);
		expect(await ask("symbol", { name: "wide" })).toMatch(
			/^No definition of wide found\.\nNot searched: 1 binary file/,
		);
	});

	test("say what uncommitted changes broke, in a submodule and with no sync", async () => {
		const sandbox = await wellsProject({ git: false });
		for (const command of ["init -q", "add -A", "commit -qm First"]) sandbox.git("-C", "app", ...command.split(" "));
		sandbox.commit();
		const { ask } = await startAsking(sandbox);
		const models = WELLS["app/models.py"].replace("def conditional_helper", "def helper").replace("limit=10", "limit");
		sandbox.write("app/models.py", models);
		sandbox.write("tests/test_views.py", "from app.views import create_well\n");
		expect((await ask("impact")).split("\n")).toEqual([
			"conditional_helper was removed from app/models.py (probably renamed to helper, app/models.py:19) but is still used in:",
			"app/views.py",
			"1 from app.models import Well, conditional_helper",
			"4 create_well: conditional_helper()",
			"check_depth (app/models.py:9) changed signature:",
			"- def check_depth(well, limit=10)",
			"+ def check_depth(well, limit)",
			"Not updated:",
			"app/models.py",
			"3 save: return check_depth(self)",
			"tests/test_models.py",
			"4 test_depth: check_depth(None)",
			"Tests to run, closest first:",
			"tests/test_models.py",
			"tests/test_views.py",
			"Changed files: app/models.py, tests/test_views.py",
		]);
		rmSync(join(sandbox.project, "app/models.py"));
		expect(await ask("impact", { file: "app/models.py" })).toBe(
			"Dependents (1):\napp/views.py:1 Well, conditional_helper\nTests (2):\ntests/test_models.py\ntests/test_views.py",
		);
	});

	test("give true totals for a name with more definitions and uses than TokenSave lists", async () => {
		const file = (at: number) => [
			`many/m${at}.py`,
			`class C${at}:\n    def run(self):\n${"        Well()\n".repeat(6)}`,
		];
		const sandbox = await wellsProject({ files: Object.fromEntries(Array.from({ length: 120 }, (_, at) => file(at))) });
		const { ask } = await startAsking(sandbox);
		expect(await ask("find_symbol", { name: "run" })).toContain("\n… 20 of 120 definitions of run shown.");
		expect(await ask("find_symbol", { name: "C99.run" })).toBe("many/m99.py:2-8 def run(self) in C99");
		expect(await ask("find_symbol", { name: "SubC99.run" })).toContain("(5 of 120):\nmany/m99.py:2-8");
		expect(await ask("symbol", { name: "run", path: "many/m98.py:4" })).toMatch(/^many\/m98\.py:2-8 in C98\n/);
		expect(await ask("symbol", { name: "Well" })).toContain('tokensave_impact {"name":"Well"}');
	});

	test("outline a large class, and stay within their token budgets on a real code base", async () => {
		const sandbox = await testSandbox();
		copyRxjs(sandbox);
		sandbox.commit();
		indexProject(sandbox);
		const { ask } = await startAsking(sandbox);
		expect(await ask("symbol", { name: "Subscription" })).toMatch(/\(outline.*\n47-96 unsubscribe\(\): void\n/s);
		const files = globSync("src/internal/{observable,operators,util}/*.ts", { cwd: sandbox.project }).sort();
		const names = files.filter((_, at) => at % 8 === 0).map((file) => basename(file, ".ts"));
		for (const [tool, budget] of Object.entries({ find_symbol: 60, symbol: 300 })) {
			const costs = [];
			for (const name of names) costs.push(tokens(await ask(tool, { name })));
			expect(costs.sort((a, b) => a - b)[costs.length >> 1], tool).toBeLessThanOrEqual(budget);
		}
	});
});
