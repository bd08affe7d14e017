import { expect, test } from "vitest";
import { isRefusal } from "../../src/pi/results.ts";
import { intentOf, latestLineOf, outcomeOf } from "../../src/tools/explain.ts";

const place = { cwd: "/home/me/project", home: "/home/me" };
const TOKEN = `ghp_${"a1".repeat(18)}`;
const error = (text: string) => ({ content: [{ type: "text", text }], isError: true });

test.each([
	["read", { path: "a.ts" }, "Read a.ts"],
	["read", { path: "/home/me/project/src/a.ts", offset: 10, limit: 5 }, "Read lines 10–14 of src/a.ts"],
	["read", { path: "/home/me/project-two/a.ts", offset: 10, limit: null }, "Read from line 10 of ~/project-two/a.ts"],
	["read", { path: "a.ts", offset: "10" }, "Read part of a.ts"],
	["read", { path: "~/.pi/agent/skills/pdf/SKILL.md" }, "Read the pdf skill"],
	["read", { path: "skills/pdf/SKILL.md", offset: 3, limit: 1 }, "Read line 3 of the pdf skill"],
	["read", { path: "skills/pdf/forms.md" }, "Read skills/pdf/forms.md"],
	["ls", {}, "List the current directory"],
	["ls", { path: "/home/me/project/" }, "List the current directory"],
	["grep", { pattern: "x", path: "/home/me/project/src", glob: "*.go" }, 'Search for "x" in src (*.go)'],
	["grep", { pattern: TOKEN, path: "x" }, 'Search for "[masked]" in x'],
	["find", { pattern: "*.py" }, 'Find "*.py"'],
	["tokensave_symbol", { name: "Cart.add,total", path: "/home/me/project/src" }, "Read Cart.add, total in src"],
	[
		"tokensave_symbol",
		{ name: "Element.text(String, int)|Element.html,Node.outerHtml" },
		"Read Element.text(String, int) and 2 more",
	],
	["tokensave_symbol", { name: "", path: "a.py:10-40" }, "Look at a.py:10-40"],
	["tokensave_symbol", { uses: "Cart.add", text: "" }, "Find the uses of Cart.add"],
	[
		"tokensave_symbol",
		{ name: "Cart", uses: "add", text: TOKEN, path: "src" },
		'Read Cart; find the uses of add; search for "[masked]" in src',
	],
	["tokensave_symbol", { text: "mtu|probe" }, 'Search for "mtu|probe"'],
	["tokensave_symbol", { text: "current_mtu|on_mtu_update|black_hole\\|probe" }, 'Search for "current_mtu" and 3 more'],
	[
		"tokensave_symbol",
		{ text: "if (isEmptyOrMissing || hasNoValidEntries) {" },
		'Search for "if (isEmptyOrMissing || hasNoValidEntries) {"',
	],
	["tokensave_find_symbol", { name: "Cart", kind: "class" }, "Find the definition of Cart"],
	["tokensave_search", { query: TOKEN, literal: true }, 'Search the code for "[masked]"'],
	["tokensave_context", { task: "Error: no\n  at f" }, 'Find the code for "Error: no at f"'],
	["tokensave_impact", { name: "total", offset: 0 }, "Find the uses of total"],
	["tokensave_impact", { name: "total", offset: 8 }, "List more lines with total"],
	["tokensave_impact", { file: "a.py" }, "Find what depends on a.py"],
	["tokensave_impact", {}, "Check the uncommitted changes"],
	["tokensave_impact", { name: ["total"] }, undefined],
	["tokensave_context", { task: 3 }, undefined],
	["grep", { pattern: "x", replace: "y" }, undefined],
	["bash", { command: "ls", host: "prod" }, undefined],
	["read", {}, undefined],
	["read", { path: 3 }, undefined],
	["read", null, undefined],
	["edit", { path: "a.ts" }, undefined],
	["constructor", {}, undefined],
])("%s %j is labelled %j", (toolName, args, label) => {
	expect(intentOf(toolName, args, place).label).toBe(label);
});

test("huge arguments give no label or a short one", () => {
	const huge = "x ".repeat(1e6);
	expect(intentOf("grep", { pattern: huge, path: huge, glob: huge }, place).label).toBeUndefined();
	expect(intentOf("read", { path: huge }, place).label.length).toBeLessThanOrEqual(200);
});

test.each([
	["src/a.ts", { shown: "src/a.ts", absolute: "/home/me/project/src/a.ts" }],
	["~/notes.md", { shown: "~/notes.md", absolute: "/home/me/notes.md" }],
	["~//notes.md", { shown: "~//notes.md", absolute: "/home/me/notes.md" }],
	["file:///etc/my%20app.ini", { shown: "file:///etc/my%20app.ini", absolute: "/etc/my app.ini" }],
	["file:///a%2Fb", { shown: "file:///a%2Fb", absolute: undefined }],
	[`keys/${TOKEN}`, { shown: "keys/[masked]", absolute: undefined }],
])("the file %s is %j", (path, file) => {
	expect(intentOf("write", { path }, place).file).toEqual(file);
});

test.each([
	["bash", "partial\n\nCommand aborted", "Aborted"],
	["read", "Operation aborted", "Aborted"],
	["edit", "Aborted after 2 retry attempts", "Aborted"],
	["bash", "partial\n\nCommand timed out after 5 seconds", "Command timed out after 5 seconds"],
	["edit", "\nCould not find it in /home/me/project/a.ts.\nerror: quoted", "Could not find it in a.ts."],
	[
		"read",
		'Validation failed for tool "read":\n  - path: missing',
		'Validation failed for tool "read": - path: missing',
	],
	["mcp__a__b", '{\n  "error": "quota"\n}', '"error": "quota"'],
	["other", `${TOKEN} was refused`, "[masked] was refused"],
	["other", "", "No error message"],
	[
		"codemode",
		"Script failed\nOutput:\nerror: printed\nScript error:\nError: boom\n  at x",
		"Script error: Error: boom",
	],
])("%s failing with %j says %j", (toolName, text, errorLine) => {
	expect(outcomeOf(intentOf(toolName, {}, place), error(text))).toMatchObject({ verdict: "failed", errorLine });
});

test.each([
	["Not on this branch.", true],
	["Operation aborted", false],
	['Validation failed for tool "read":\n  - path: missing', false],
	['Tool call "write" was not executed: the response hit the output token limit', false],
])("a call that never ran and says %j is a refusal: %s", (text, refusal) => {
	expect(isRefusal(error(text))).toBe(refusal);
});

test.each([
	["./print", "-----BEGIN RSA PRIVATE KEY-----\nMIIEowIBAAKCAQEA\nT1vW4yZ7bC0eF3hJ6k==", "[masked]"],
	["kubectl get secret db -o yaml", "kind: Secret\ndata:\n  url: WGs5ZlEybVpw", "url: [masked]"],
	["API_KEY='zebra horse' ./run", "Error: zebra horse was refused", "Error: [masked] was refused"],
	["set -x; TOKEN=Xk9fQ2mZp7Lw4R; ./run $TOKEN", "+ ./run Xk9fQ2mZp7Lw4R", "+ ./run [masked]"],
	["cat .env; ./run", "STRIPE=Xk9fQ2mZp7Lw4R", "STRIPE=[masked]"],
	["source .env; ./run", "src/base64Encode.ts is missing", "src/base64Encode.ts is missing"],
	["./run", "password: required\nThe name is required", "The name is required"],
	["TOKEN=a ./run", "a bad day", "a bad day"],
])("%s printing %j shows %j, while it runs and when it fails", (command, output, shown) => {
	const call = intentOf("bash", { command }, place);
	expect(latestLineOf(call, error(output))).toBe(shown);
	expect(outcomeOf(call, error(`${output}\n\nCommand exited with code 2`)).errorLine).toBe(shown);
});
