import * as fc from "fast-check";
import { expect, test } from "vitest";
import { isSecretFile, SECRET_FILE_KINDS } from "../../src/secrets/files.ts";
import { maskForRequest, maskForScreen, RULES } from "../../src/secrets/mask.ts";
import { mergeSpans } from "../../src/secrets/span.ts";
import { excerpt } from "../../src/summary/excerpt.ts";
import { plainLine, READ_CHARS } from "../../src/text/line.ts";
import { TELLING_PLACES } from "./places.ts";

const MASKS = [maskForScreen, maskForRequest];

test.each(RULES.request)("the rule for $name finds its example", ({ example, find }) => {
	const text = example.replace(/[«»]/g, "");
	expect(mergeSpans(find(text, "request"))).toEqual([{ start: example.indexOf("«"), end: example.indexOf("»") - 1 }]);
});

test.each(SECRET_FILE_KINDS)("the pattern for $name matches its example", ({ example, pattern }) => {
	expect(example).toMatch(new RegExp(`^(?:${pattern})$`));
	expect(isSecretFile(`app/${example}.bak`)).toBe(true);
});

test.each(TELLING_PLACES)("masks %j", (place) => {
	for (const text of [place, place.replaceAll("\n", "\r\n")]) {
		for (const mask of MASKS) expect(mask(text.replace("§", "hunter"))).not.toContain("hunter");
	}
});

test.each(["password = 123456", "PIN=4821", "run --password 123456", "api_key: 48213377120934"])(
	"masks the number in %j",
	(text) => {
		for (const mask of MASKS) expect(mask(text)).not.toMatch(/\d/);
	},
);

// Joined here, so that secret scanners do not take this file for a leak.
const TOKENS = [
	["sk-", "ant-api03-abcdefghijklmnop"],
	["sk_", "live_abcdefghijklmnop"],
	["ghp_", "abcdefghijklmnopqrstuvwxyz"],
	["github_pat_", "11ABCDEFG_abcdefghij"],
	["glpat-", "abcdefghijklmnopqrst"],
	["xoxb-", "1234-5678-abcdefgh"],
	["AKIA", "ABCDEFGHIJKLMNOP"],
	["AIza", "Syabcdefghijklmnopqrstuvwxyz"],
	["npm_", "abcdefghijklmnopqrstuvwxyz"],
	["hf_", "abcdefghijklmnopqrstuvwxyz"],
	["eyJ", "hbGciOiJub25lIn0.eyJhIjoxfQ.c2ln"],
	["0123456789abcdef", "0123456789abcdef"],
	["q8Zr/T2vLx0Kp+Wn4", "Yb7Hc1Md9Gf3Js6Ae5UiRo="],
].map((halves) => halves.join(""));

test.each(TOKENS)("masks the shape of %s", (token) => {
	expect(maskForScreen(`use ${token} here`)).toBe("use [masked] here");
	expect(maskForScreen(`"a\\n${token}"`)).not.toContain(token.slice(-8));
});

test.each([
	'curl -H "Authorization: [masked]" https://x.invalid && rm a',
	"API_KEY=[masked] npm test",
	"git log --author=ann --oneline",
	"mkdir -p a && ssh -p 22 box",
	"mysql -P 3306 -p app",
	"http://localhost:3000/@vite/client",
	"src/main/java/com/example/billing/InvoiceServiceImplV2Test.java",
	"/tmp/3f2504e0-4f89-41d3-9a0c-0305e82c3301/Notes.md",
	"src/auth.ts:12:5 - error TS2304: Cannot find name 'x'.",
	"src/token.ts(3,1): error TS2304",
	"SyntaxError: Unexpected token '}'",
	"KeyError: 'name'",
	"use auth::login;",
	"rm -rf /tmp/pi-ext-a1B2c3/home/project/b",
	"3 passed: all good",
	"rm -rf task-runner-output-directory",
	"FAILED tests/test_auth.py::test_password_reset - KeyError: 'name'",
	"test_token: assertion failed",
	"ls: src/auth: No such file or directory",
	"TokenError: jwt expired",
	"error: missing key: name",
	"fatal: bad object 3604475a9c1e4b7d8f20a6c3e5b1d9f7a2c4e6b8",
	"git checkout 3604475a9c1e4b7d8f20a6c3e5b1d9f7a2c4e6b83604475a9c1e4b7d8f20a6c3",
	"/var/folders/k3/x9q7vz2m1bn8f4tw6r0hc5jd0000gn/T/build/out.log",
])("the screen shows %j", (text) => expect(maskForScreen(text)).toBe(text));

test.each([
	"max_tokens = 1024",
	'create(max_tokens=4096, model="small")',
	'new Client({ apiKey: env.KEY, model: "small" })',
	'"max_tokens": 128000,',
	'{"totalTokens":110,"cost":0}',
	"ask({ maxTokens: 4096 })",
	"MAX_TOKENS = 1e6  # per request",
	"if token == None:",
	"{ usePassword: false }",
	"max_tokens = DEFAULT_LIMIT",
	"inputTokens: input,",
	"tokens = 5000 if short else more",
	"token = (a or b)",
	"tokens = [t for t in words if t]",
	"$token = $request->token;",
	"llm --max-tokens 4096",
	"MAX_TOKENS=4096 run",
	"token = a.b",
	"token = parser.current",
	"tokenCount = a + b",
	"token = tokens[i]",
	'token = ""',
	"self.token = value",
	"const token = await getToken(user);",
	'password = request.form["password"]',
	"login(user, password=password)",
	"apiKey: process.env.API_KEY,",
	"def read(token: str, key: int = 3):",
	"sorted(items, key=lambda item: item.name)",
	"<li key={item.id}>",
	"if (token === null) return;",
	'curl -H "Authorization: Bearer $TOKEN" localhost && rm a',
	"export API_KEY=$(cat key)",
	'git commit -m "auth: fix the login"',
	"kind: Secret\nmetadata:\n  name: db\ntype: Opaque",
	"python3.12 -m pytest tests/test_base64Encode.py",
	"x86_64-unknown-linux-gnu utf8mb4_unicode_ci sha256sum i18nConfig oauth2Client",
	"migrations/20240101120000_add_users.sql",
	'"gray": "#6c6c6c",',
	"date +%Y-%m-%dT%H:%M:%S",
	"sed -E 's/^(\\s*)v[0-9]+/v2/' a",
])("nobody needs %j masked", (text) => {
	for (const mask of MASKS) expect(mask(text)).toBe(text);
});

test("a secret is masked in any company, and before any cut", async () => {
	const secret = fc.stringMatching(/^Z[a-z0-9]{8,20}$/);
	const place = fc.constantFrom(...TELLING_PLACES);
	await fc.assert(
		fc.property(place, place, secret, fc.integer({ min: 2, max: 200 }), (first, second, value, max) => {
			const text = `${first}\n${second}`.replaceAll("§", `Q${value}`);
			for (const shown of [maskForScreen(text), excerpt(text, max), plainLine(text, max)])
				expect(shown).not.toContain("QZ");
		}),
		{ seed: 1, numRuns: 1500 },
	);
});

test("a secret at the edge of what is masked does not leak in part", () => {
	for (let length = READ_CHARS - 40; length < READ_CHARS; length++) {
		const text = `PASSWORD="${"x".repeat(length)}" https://ann:hunter2hunter2@x.invalid`;
		expect(excerpt(text, 200)).not.toContain("hun");
	}
});

test("a label becomes one plain line", () => {
	expect(plainLine("  \x1b]0;title\x07Fix\n\tthe \x1b[31mbug\x1b[0m\u202e\x00 ", 200)).toBe("Fix the bug");
	expect(plainLine("😀".repeat(300), 200)).toBe(`${"😀".repeat(99)}…`);
	expect(plainLine(`Use ghp_\x1b[0m${"a".repeat(30)}`, 200)).toBe("Use [masked]");
});
