import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { intentOf } from "../../src/tools/explain.ts";

const localLabel = (toolName, args) => intentOf(toolName, args, { cwd: "/project", home: "/home" }).label;
const bash = (command: string) => localLabel("bash", { command });

const LABELLED = [
	['cd src && grep -rn "Theme" . | head', 'Search for "Theme" in src'],
	["rg -n -e foo -e bar lib test", 'Search for "foo" and "bar" in lib and test'],
	["grep . notes.txt", 'Search for "." in notes.txt'],
	["cargo +nightly check", "Check the Rust code"],
	["rg TODO", 'Search for "TODO" in the current directory'],
	["grep -v '^#' a.conf", 'Search for lines without "^#" in a.conf'],
	["grep -A5 -- -i notes.txt", 'Search for "-i" in notes.txt'],
	[
		"grep -rn x --include='*.go' . | grep -v _test | wc -l",
		'Search for "x" in the current directory, leaving out "_test", counting the lines',
	],
	["cd a && cd ../b && cat c", "Read a/../b/c"],
	["cd /srv; cat /etc/hosts ./x", "Read /etc/hosts and /srv/x"],
	["cat a b c d e", "Read a, b, c and 2 more"],
	["cat src/{a,b}.ts", "Read src/{a,b}.ts"],
	["sed -n '10,20p' f.py", "Read lines 10–20 of f.py"],
	["sed -n 7p f.py", "Read line 7 of f.py"],
	["nl -ba f.rs | sed -n '1,80p'", "Read f.rs"],
	["head -20 a; echo ---; tail -n 5 b", "Read the start of a, then read the end of b"],
	["ls -la 2>/dev/null || echo none", "List the current directory"],
	["ls # and then rm -rf /", "List the current directory"],
	['find src -name "*.ts" -not -path "*/gen/*"', 'Find "*.ts" in src'],
	["find . -name a -o -name b", 'Find "a" and "b" in the current directory'],
	['find . -type f ! -name "*.md"', "Find files in the current directory"],
	["find . -name node_modules -prune -o -type d -print", "Find paths in the current directory"],
	["find . -name -delete", 'Find "-delete" in the current directory'],
	["find . -name '*.c' | xargs grep -l main", 'Find "*.c" in the current directory, searching those files for "main"'],
	["mkdir -p out && cp a out/a", "Create the directory out, then copy a to out/a"],
	["sleep 2 && curl -s localhost:8080/health | jq .", "Sleep for 2s, then fetch localhost:8080/health"],
	["git status", "Show the git status"],
	["git --no-pager log --oneline -5 -- src", "Show the git log for src"],
	["git -C api diff --cached --stat", "Show the staged changes (in api)"],
	['git add -A && git commit -m "Fix it"', 'Stage all changes, then commit "Fix it"'],
	["git checkout -b topic", "Create and switch to the branch topic"],
	["git branch -a", "List the branches"],
	["git stash", "Stash the changes"],
	["git stash list", "List the stashes"],
	["git config user.name", "Show the git setting user.name"],
	["gh pr view 12 --json title", "Show the pull request 12"],
	["cd web && npm run build 2>&1 | tail -20", 'Run the "build" script (in web)'],
	["cd web && npm ci && npm test", 'Install the dependencies with npm (in web), then run the "test" script'],
	["git -C a status; git status", "Show the git status (in a), then show the git status (in the current directory)"],
	["pnpm --filter api test:unit", 'Run the "test:unit" script of api'],
	["npx tsc --noEmit", "Type-check with tsc"],
	["pnpm exec vitest run a.test.ts", "Run the Vitest tests in a.test.ts"],
	['python -m pytest tests/api -xq -k "login"', 'Run pytest on tests/api matching "login"'],
	["source .venv/bin/activate && pytest --co -q", "List the pytest tests"],
	["uv run ruff check --fix src", "Lint and fix src with ruff"],
	[".venv/bin/mypy pkg", "Type-check pkg with mypy"],
	["pip install -r requirements.txt", "Install the Python packages in requirements.txt"],
	["RUST_BACKTRACE=1 cargo test -p core parse -- --nocapture", 'Run the Rust tests of core matching "parse"'],
	["cargo test --no-run", "Build the Rust tests"],
	["cargo fmt --all -- --check", "Check the formatting of the Rust code"],
	["cargo fmt && cargo clippy -- -D warnings", "Format the Rust code, then lint the Rust code with Clippy"],
	["timeout 60 go test -race -count=1 -run TestX ./...", 'Run the Go tests matching "TestX" in ./...'],
	["gofmt -l .", "Check the formatting of the current directory"],
	["gofmt -l -w main.go", "Format main.go"],
	["./mvnw -q test -Dtest=FooTest", "Run the Maven tests"],
	["./gradlew :app:test --tests FooTest", 'Run the Gradle task :app:test for "FooTest"'],
	["dotnet build -c Release", "Build the .NET code"],
	["bundle exec rspec spec/a_spec.rb", "Run the RSpec tests in spec/a_spec.rb"],
	["make -j4 test", 'Run the make target "test"'],
	["docker build -t app:dev .", "Build the image app:dev from the current directory"],
	["docker compose -f dev.yml up -d db", "Start the Compose services db"],
	["docker logs --tail 50 web", "Show the logs of web"],
	["kubectl -n prod get pods", "Get pods from Kubernetes"],
	["cargo --version", "Show the cargo version"],
];

const UNLABELLED = [
	// Look like reads, and are not
	"rg -l Foo | xargs perl -pi -e 's/a/b/'",
	"sed -i -n 10p f",
	"sed -n 10p -i f",
	"sed -n '1w out' f",
	"sed -n '1e id' f",
	"find . -delete",
	"find . -name x -exec rm {} +",
	"find . -fprint out",
	"find . {-delete,}",
	"fd x -x rm",
	"cat a > b",
	"cat a >> b",
	"cat a >& b",
	"cat a | tee b",
	"sort -o a a",
	"cat a | sort -o b",
	"cat a | uniq - b",
	"cat a | awk '{print > \"b\"}'",
	"xxd a b",
	"tree -o out",
	"yq -i .a=1 f.yml",
	"rg --pre ./run x",
	"git diff --output=f",
	"git -c core.pager=./run log",
	"git branch topic",
	"git branch -D topic",
	"git tag -d v1",
	"git config user.name Someone",
	"git config edit",
	"git stash drop",
	"git reflog expire",
	"git remote remove origin",
	"git checkout src",
	"date -s 10:00",
	"env ./run",
	"curl -o f example.invalid",
	"curl -X POST example.invalid",
	"npm audit fix",
	"go env -w A=b",
	"docker compose down -v",
	// A flag changes what the command does
	"cargo test -- --list",
	"cargo build --help",
	"npm test -- --help",
	"make -n test",
	"make -j deploy",
	"just -s test",
	"yarn check",
	"git commit --dry-run -m x",
	"git commit --amend -m x",
	"go test -c",
	"./mvnw test -DskipTests",
	"grep -L x f",
	"grep -f patterns f",
	"head -n -5 a b",
	// The words do not tell what runs
	"cat $FILE",
	'cat "$(ls)"',
	"cat `ls`",
	"diff <(ls a) <(ls b)",
	"PATH=. ls",
	"./ls",
	"'git status'",
	"'echo x' && ls",
	"npx ls",
	"ls &",
	"! ls",
	"(cd a && ls)",
	"for f in a; do cat f; done",
	"ls || git init",
	"ls || cd a; ls",
	"cd - && ls",
	"cd && ls",
	"ls && ./deploy",
	"python script.py",
	"node -e 1",
	"npm run deploy",
	"make install",
	"cat <<EOF\nx\nEOF",
	"cat 'unclosed",
	"grep x",
	"cat -",
	"",
];

describe("shell commands", () => {
	test.each(LABELLED)("%s", (command, label) => expect(bash(command)).toBe(label));
	test.each(UNLABELLED)("no label for %j", (command) => expect(bash(command)).toBeUndefined());

	const known = fc.constantFrom(...LABELLED.map(([command]) => command).filter((command) => !command.includes("#")));

	test("one unknown part, anywhere, takes the label away", async () => {
		const stranger = fc.constantFrom("rm -rf x", "./run", "sed -i s/a/b/ f", "git push", "tee f", "xargs rm", "sh");
		const join = fc.constantFrom(" && ", "; ", " || ", " | ", "\n", " & ");
		await fc.assert(
			fc.property(known, stranger, join, (command, part, between) => {
				expect(bash(command + between + part)).toBeUndefined();
				expect(bash(part + between + command)).toBeUndefined();
				expect(bash(`${command} $(${part})`)).toBeUndefined();
				expect(bash(`${command} > out`)).toBeUndefined();
			}),
			{ seed: 1, numRuns: 500 },
		);
	});

	test("an unknown flag takes the label away", () => {
		for (const [command] of LABELLED.filter(([text]) => !/#|echo none| -- /.test(text))) {
			expect(bash(`${command} --obliterate`), command).toBeUndefined();
		}
	});

	test("any text gives no label or one plain line", async () => {
		const noise = fc.string({ unit: "binary", maxLength: 40 });
		await fc.assert(
			fc.property(known, noise, (command, text) => {
				const quoted = `'${text.replaceAll("'", "")}\x1b[2J\n'`;
				for (const label of [bash(command + text), bash(`cat ${quoted}`), localLabel("read", { path: quoted })]) {
					expect(label ?? "").toMatch(/^\P{Cc}{0,200}$/u);
				}
			}),
			{ seed: 1, numRuns: 500 },
		);
	});
});

test.each([
	["read", { path: "a.ts" }, "Read a.ts"],
	["read", { path: "a.ts", offset: 10, limit: 5 }, "Read lines 10–14 of a.ts"],
	["read", { path: "a.ts", offset: 10, limit: null }, "Read from line 10 of a.ts"],
	["read", { path: "a.ts", offset: "10" }, "Read part of a.ts"],
	["ls", {}, "List the current directory"],
	["grep", { pattern: "x", path: "src", glob: "*.go" }, 'Search for "x" in src (*.go)'],
	["find", { pattern: "*.py" }, 'Find "*.py"'],
	["grep", { pattern: "x", replace: "y" }, undefined],
	["bash", { command: "ls", host: "prod" }, undefined],
	["read", {}, undefined],
	["read", { path: 3 }, undefined],
	["read", null, undefined],
	["edit", { path: "a.ts" }, undefined],
	["constructor", {}, undefined],
])("%s %j", (toolName, args, label) => expect(localLabel(toolName, args)).toBe(label));

test("secrets are masked in labels", () => {
	expect(bash("curl https://ann:hunter2@example.invalid/a")).toBe("Fetch https://[masked]@example.invalid/a");
	expect(localLabel("grep", { pattern: `ghp_${"a1".repeat(18)}`, path: "x" })).toBe('Search for "[masked]" in x');
	expect(bash('grep "API_KEY=" .env')).toBe('Search for "API_KEY=" in .env');
});

test("huge arguments give no label or a short one", () => {
	const huge = "a/b ".repeat(2_500_000);
	expect(bash(`cat ${huge}`)).toBeUndefined();
	expect(localLabel("grep", { pattern: huge, path: huge, glob: huge })?.length ?? 0).toBeLessThanOrEqual(200);
});
