import * as fc from "fast-check";
import { countTokens } from "gpt-tokenizer/encoding/o200k_base";
import { describe, expect, test } from "vitest";
import { callKey } from "../../src/summary/key.ts";
import { buildRequest } from "../../src/summary/request.ts";
import { describeArguments, intentOf } from "../../src/tools/explain.ts";

const sent = (toolName: string, args: unknown, description?: string, always = false) =>
	String(
		buildRequest(
			{
				toolName,
				describedArguments: describeArguments(intentOf(toolName, args, { cwd: "/project", home: "/home" })),
				description,
			},
			always,
		).messages[0].content,
	);

describe("what is sent", () => {
	test("an edit sends the lines that change", () => {
		const edits = [{ oldText: "a()\n  b()\nc()\nd()", newText: "a()\n  b(1)\nc()\ne()\nd()" }];
		for (const args of [{ edits }, { edits: edits[0] }, { edits: JSON.stringify(edits) }, edits[0]]) {
			expect(sent("edit", { path: "f.ts", ...args })).toBe("edit\nf.ts\n-b()\n+b(1)\n+e()");
		}
	});

	test.each([
		["max_tokens = 1024", "max_tokens = 4096", "-max_tokens = 1024\n+max_tokens = 4096"],
		["token = a.b", "token = c.d", "-token = a.b\n+token = c.d"],
		["x()\na()\nb()\ny()", "x()\nb()\na()\ny()", "(reorders these lines)\n-a()\n-b()\n+b()\n+a()"],
		["a()\nb()", "b()\na()\nc()", "(also reorders lines)\n+c()"],
		["if x:\n  a()\nb()", "if x:\n  a()\n  b()", "(only indents these lines more)\n+b()"],
		["\t\ta()", "\ta()", "(only indents these lines less)\n+a()"],
		["a()\nb()", "a()\r\n\r\nb()", "(changes only blank lines or line ends)"],
		["a()", "a()", "(changes nothing)"],
		["password: one", "password: two", "(changes the masked value)\n-password: [masked]\n+password: [masked]"],
		["CHANGEME", "Xk9mQ2vLp7RtWz", "-CHANGEME\n+[masked]"],
		["secret: |\n  one\nport: 1", "secret: |\n  one\nport: 2", "-port: 1\n+port: 2"],
	])("an edit from %j to %j", (oldText, newText, expected) => {
		expect(sent("edit", { path: "f", oldText, newText })).toBe(`edit\nf\n${expected}`);
	});

	test("a change at the end of a very long text is in view", () => {
		const start = "same()\n".repeat(20_000);
		expect(sent("edit", { path: "f", oldText: `${start}a()`, newText: `${start}b()` })).toBe("edit\nf\n-a()\n+b()");
	});

	test("a line added above a very long text is the only change", () => {
		const rest = Array.from({ length: 20_000 }, (_, at) => `line(${at})`).join("\n");
		expect(sent("edit", { path: "f", oldText: rest, newText: `import something\n${rest}` })).toBe(
			"edit\nf\n+import something",
		);
	});

	test("of many large replacements, the first are shown and the rest are counted", () => {
		const lines = (name: string) => Array.from({ length: 1500 }, (_, at) => `${name}(${at})`).join("\n");
		const edits = Array.from({ length: 8 }, () => ({ oldText: lines("old"), newText: lines("new") }));
		expect(sent("edit", { path: "f.ts", edits })).toMatch(
			/^edit\nf\.ts\n-old\(0\)\n.*\+\(\d+ more\)\n\n\(7 more edits\)$/s,
		);
	});

	test("a count or a flag with a secret's name is sent", () => {
		const args = { tokens: 4096, useAuth: true };
		expect(sent("ask", { ...args, pin: 4821 })).toBe(`ask\n${JSON.stringify({ ...args, pin: "[masked]" })}`);
	});

	test("a change late in a long line is in view", () => {
		const start = "word ".repeat(100);
		expect(sent("edit", { path: "f", oldText: `${start}old`, newText: `${start}new` })).toMatch(/-.*old\n\+.*new$/);
	});

	test("a write sends its opening", () => {
		const text = sent("write", { path: "f.py", content: `import os\n${"x = 1\n".repeat(500)}THE END` });
		expect(text).toMatch(/^write\nf\.py\nimport os\n/);
		expect(text).not.toContain("THE END");
	});

	test("a long command keeps its start and its end", () => {
		const command = `cat > fix.py <<EOF\n${"print(1)\n".repeat(500)}EOF\npython fix.py`;
		expect(sent("bash", { command })).toMatch(/^bash\ncat > fix\.py[\s\S]{1000,1500}python fix\.py$/);
	});

	test("codemode sends the script", () => {
		expect(sent("codemode", { code: "await tools.ls({})" }, "Long text")).toBe("codemode\nawait tools.ls({})");
	});

	test("a description goes with an unfamiliar tool, or with every tool when asked", () => {
		expect(sent("job", { id: 7 }, "Polls a job")).toBe('job (Polls a job)\n{"id":7}');
		expect(sent("bash", { command: "./a" }, "Runs bash")).toBe("bash\n./a");
		expect(sent("bash", { command: "./a" }, "Runs bash", true)).toBe("bash (Runs bash)\n./a");
	});

	test("instructions and schema take under 80 tokens", () => {
		const { systemPrompt, tools } = buildRequest(
			{ toolName: "bash", describedArguments: "", description: undefined },
			false,
		);
		expect(countTokens(systemPrompt + JSON.stringify(tools))).toBeLessThan(80);
	});

	test("no request passes 12,000 characters", async () => {
		const size = (toolName: string, args: unknown, description: string) =>
			JSON.stringify(
				buildRequest(
					{
						toolName,
						describedArguments: describeArguments(intentOf(toolName, args, { cwd: "/project", home: "/home" })),
						description,
					},
					true,
				),
			).length;
		const huge = "some words\n".repeat(1_000_000);
		const edits = Array.from({ length: 100 }, () => ({ oldText: huge, newText: "other words\n".repeat(1000) }));
		const fields = Object.fromEntries(Array.from({ length: 10_000 }, (_, index) => [`field${index}`, huge]));
		const deep = Array.from({ length: 100_000 }).reduce((inner) => [inner], 1);
		for (const [toolName, args] of [
			["edit", { path: huge, edits }],
			["write", { path: "f", content: huge }],
			["bash", { command: huge }],
			["codemode", { code: huge }],
			[huge, fields],
			["tool", { deep }],
		] as const) {
			expect(size(toolName, args, huge)).toBeLessThan(12_000);
		}
		const names = fc.constantFrom("edit", "write", "bash", "codemode", "tool");
		const shaped = fc.dictionary(fc.constantFrom("path", "edits", "content", "command", "code"), fc.jsonValue());
		await fc.assert(
			fc.property(names, fc.oneof(shaped, fc.jsonValue()), (name, args) => size(name, args, "") < 12_000),
			{ seed: 1, numRuns: 500 },
		);
	});
});

describe("secrets", () => {
	test.each([
		".env",
		"app/.env.local",
		"@.env",
		"prod.env",
		"tls.pem",
		"tls.key",
		"~/.ssh/id_rsa",
		".npmrc",
		"~/.aws/credentials",
		"C:\\app\\.env",
	])("for %s, only the path", (path) => {
		expect(sent("write", { path, content: "A=hunter2" })).toBe(`write\n${path}`);
		expect(sent("edit", { path, edits: [{ oldText: "hunter2", newText: "hunter3" }] })).toBe(`edit\n${path}`);
		for (const text of [
			sent("bash", { command: `cat > ${path} <<EOF\nA=hunter2\nEOF` }),
			sent("bash", { command: `sed -i s/a/hunter2/ ${path}` }),
			sent("codemode", { code: `await tools.write({ path: "${path}", content: "A=hunter2" })` }),
			sent("mcp__files__put", { files: [{ body: "A=hunter2", to: path }] }),
			sent("apply_patch", { patch: `*** Add File: ${path}\n+A=hunter2` }),
		]) {
			expect(text).not.toContain("hunter2");
			expect(text).toContain(path.split(/[/\\@]/).at(-1));
		}
	});

	test("a line of a long replacement is masked by what stands well after it", () => {
		const notes = (count: number) => "note: same\n".repeat(count);
		const edit = (kind: string) =>
			sent("edit", {
				path: "f.md",
				oldText: "x",
				newText: `data:\n  db: my-word\n${notes(1000)}kind: ${kind}\n${notes(1000)}`,
			});
		expect(edit("ConfigMap")).toContain("my-word");
		expect(edit("Secret")).not.toContain("my-word");
	});

	test("code that only looks like such a file is sent", () => {
		const code = 'fetch(process.env.URL, { credentials: "omit" }); log(item.key, import.meta.env)';
		expect(sent("codemode", { code })).toContain("log(item.key, import.meta.env)");
		expect(sent("write", { path: "README.md", content: "Copy .env first" })).toContain("Copy .env first");
	});

	test.each([
		["http", { headers: { Authorization: "hunter2" } }],
		["http", { headers: [{ name: "X-Api-Key", value: "hunter2" }] }],
		["run", { argv: ["login", "--password", "hunter2"] }],
		["run", { argv: ["curl", "-u", "ann:hunter2"] }],
		["run", { command: "mysql", args: ["-phunter2"] }],
		["db", { credentials: { user: "ann", value: "hunter2" } }],
		["db", { url: "postgres://ann:hunter2@db" }],
		["ssm", { Name: "/db/password", Value: "hunter2" }],
		["vault", { secretName: "db", value: "hunter2" }],
		["create_secret", { name: "db", value: "hunter2" }],
		["write", { path: "secrets/db", content: "hunter2" }],
		["write", { path: "db_password.txt", content: "hunter2" }],
		["write", { path: "prod.env.bak", content: "hunter2" }],
		["browser_type", { element: "Password field", text: "hunter2" }],
		["edit", { path: "a.yml", oldText: "password: |\n  old", newText: "password: |\n  hunter2" }],
		["write", { path: "a.py", content: 'SECRET_KEY = "hunter2"' }],
	])("%s %j", (toolName, args) => expect(sent(toolName, args)).not.toContain("hunter2"));
});

describe("the key of a call", () => {
	const reversed = (value: unknown): unknown => {
		if (Array.isArray(value)) return value.map(reversed);
		if (typeof value !== "object" || value === null) return value;
		return Object.fromEntries(
			Object.entries(value)
				.map(([name, item]) => [name, reversed(item)])
				.reverse(),
		);
	};

	test("ignores key order, survives saving, and tells calls apart", async () => {
		await fc.assert(
			fc.property(fc.jsonValue(), fc.jsonValue(), (args, other) => {
				const key = callKey("a", args);
				expect(callKey("a", JSON.parse(JSON.stringify(reversed(args))))).toBe(key);
				expect(callKey("b", args)).not.toBe(key);
				if (JSON.stringify(args).length !== JSON.stringify(other).length) expect(callKey("a", other)).not.toBe(key);
			}),
			{ seed: 1, numRuns: 500 },
		);
		expect(callKey("a", { x: ["b", "c"] })).not.toBe(callKey("a", { x: ["c", "b"] }));
	});

	test("is the same before and after a tool rewrites its arguments", () => {
		const edits = [{ oldText: "a", newText: "b" }];
		expect(callKey("edit", { path: "f", edits: JSON.stringify(edits) })).toBe(callKey("edit", { path: "f", edits }));
		const args: Record<string, unknown> = { id: "7" };
		const key = callKey("job", args);
		args.id = 7;
		expect(callKey("job", args)).toBe(key);
	});
});
