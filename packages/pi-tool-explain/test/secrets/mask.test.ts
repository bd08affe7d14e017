import * as fc from "fast-check";
import { expect, test } from "vitest";
import { maskForScreen } from "../../src/secrets/mask.ts";
import { excerpt, plainLine } from "../../src/text/line.ts";

/** Each holds the secret where § stands. */
const PLACES = [
	"export API_KEY=§ && run",
	"DB_PASSWORD='two § words' run",
	'PGPASSWORD="a\\"§" psql',
	"TOKEN='it'\\''s§' run",
	"MYSQL_PWD=§ mysql",
	"DB_PASS=a#b&§",
	"aws_secret_access_key = §",
	"aws configure set aws_secret_access_key §",
	"npm config set //registry.invalid/:_authToken §",
	"//registry.invalid/:_authToken=§",
	"ENV SECRET_KEY §",
	"run --password §",
	"run --api-key=§",
	"run --client-secret '§ x'",
	"java -Ddb.password=§ App",
	'echo "STRIPE_KEY=§" >> config',
	'curl -H "Authorization: Bearer §" x',
	"curl -H 'Authorization: token §' x",
	"curl -H 'X-Api-Key: §' x",
	"curl -H x-api-key:§ x",
	'curl -H "Cookie: a=b; sid=§" x',
	'curl -d "{\\"password\\": \\"§\\"}" x',
	'curl -d "{\\"password\\":\\"a §\\"}" x',
	"curl -d 'user=a&password=§' x",
	"curl -u ann:§ x",
	"curl -sSu 'ann:§' x",
	"curl x \\\n  --user ann:§",
	"curl -u a:b x -u c:§",
	"curl 'https://x.invalid/?a=1&key=§'",
	"git clone https://§@x.invalid/r.git",
	"psql postgres://ann:§@db/app",
	"redis://:p@ss/§@db:6379",
	"https://hooks.slack.com/services/T0/B0/§",
	"mysql -u root -p§ app",
	"mysqldump -h db \\\n -p'§ x' app",
	"sshpass -p § ssh box",
	"docker login -u ann -p § x",
	"echo § | docker login --password-stdin",
	"echo '§' | sudo -S ls",
	"redis-cli -a § ping",
	"gh secret set NAME --body §",
	"openssl rsa -passin pass:§",
	"CREATE USER a WITH PASSWORD '§';",
	"machine x login ann password §",
	'{"apiKey":"§","a":1}',
	'{"tokens": ["a", "§"]}',
	"{'client_secret': '§'}",
	"password: two § words",
	"password: |\n  line\n  §\nnext: 1",
	"- name: API_TOKEN\n  value: §",
	"<password>§</password>",
	'const apiKey: string = "§";',
	'const apiKey =\n\t"§";',
	'const token = process.env.T ?? "§";',
	'token := "§"',
	'SECRET = """\n§\n"""',
	'os.environ["API_KEY"] = "§"',
	'os.Setenv("API_KEY", "§")',
	'user.set_password("§")',
	'if password == "§":',
	'password = "a" + "§"',
	"'password' => '§',",
	"htpasswd -b f ann §",
	"docker login --password-stdin <<< §",
	"ldapsearch -D cn=a -w § x",
	"mysqladmin -u root password §",
	"redis-cli AUTH §",
	"cargo login §",
	"kubectl create secret generic a --from-literal=db=§",
	"migrate -database 'root:§@tcp(db:3306)/a'",
	"git config github.token §",
	"az keyvault secret set --name a --value §",
	"ssh-keygen -N § -f k",
	"adminPass=§ run",
	'#define WIFI_PASSWORD "§"',
	'char password[] = "§";',
	'var apiKey string = "§"',
	'smtp.login("ann", "§")',
	'page.fill("#password", "§")',
	"page.getByLabel('Password').fill('§')",
	'variable "db_password" {\n  default = "§"\n}',
	"kind: Secret\ndata:\n  db: §",
	"tokens:\n  - a\n  - §",
	'PASSWORD = (\n "§"\n)',
	'const token = process.env.T ||\n "§"',
	"-----BEGIN OPENSSH PRIVATE KEY-----\n§\n-----END OPENSSH PRIVATE KEY-----",
	"-----BEGIN RSA PRIVATE KEY-----\n§",
];

test.each(PLACES)("masks %j", (place) => expect(maskForScreen(place.replace("§", "hunter2"))).not.toContain("hunter2"));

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
])("leaves %j", (text) => expect(maskForScreen(text)).toBe(text));

test("a secret is masked in any company, and before any cut", async () => {
	const secret = fc.stringMatching(/^Z[a-z0-9]{8,20}$/);
	const place = fc.constantFrom(...PLACES);
	await fc.assert(
		fc.property(place, place, secret, fc.integer({ min: 2, max: 200 }), (first, second, value, max) => {
			const text = `${first}\n${second}`.replaceAll("§", `Q${value}`);
			for (const shown of [maskForScreen(text), excerpt(text, max), plainLine(text, max)])
				expect(shown).not.toContain("QZ");
		}),
		{ seed: 1, numRuns: 3000 },
	);
});

test("a secret at the edge of what is masked does not leak in part", () => {
	for (let length = 49_960; length < 50_000; length++) {
		const text = `PASSWORD="${"x".repeat(length)}" https://ann:hunter2hunter2@x.invalid`;
		expect(excerpt(text, 200)).not.toContain("hun");
	}
});

test("a label becomes one plain line", () => {
	expect(plainLine("  \x1b]0;title\x07Fix\n\tthe \x1b[31mbug\x1b[0m\u202e\x00 ", 200)).toBe("Fix the bug");
	expect(plainLine("😀".repeat(300), 200)).toBe(`${"😀".repeat(99)}…`);
	expect(plainLine(`Use ghp_\x1b[0m${"a".repeat(30)}`, 200)).toBe("Use [masked]");
});
