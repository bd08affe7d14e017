import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { analyse } from "./analyse.ts";

const bash = (command: string) => analyse(command).label;

const LABELLED = [
	['cd src && grep -rn "Theme" . | head', 'Search for "Theme" in src'],
	["rg -n -e foo -e bar lib test", 'Search for "foo" and "bar" in lib and test'],
	[`grep '"scripts"' package.json`, `Search for '"scripts"' in package.json`],
	["grep . notes.txt", 'Search for "." in notes.txt'],
	["cargo +nightly check", "Check the Rust code"],
	["git grep -n load -- . ':!*.rst'", 'Search git for "load" in the current directory, except *.rst'],
	["git diff -- ':(exclude)a.lock' ':^dist'", "Show the git diff, except a.lock and dist"],
	["rg TODO", 'Search for "TODO"'],
	["grep -v '^#' a.conf", 'Search for lines without "^#" in a.conf'],
	["grep -A5 -- -i notes.txt", 'Search for "-i" in notes.txt'],
	["grep -rn x --include='*.go' . | grep -v _test | wc -l", 'Search for "x", leaving out "_test", counting lines'],
	["cd a && cd ../b && cat c", "Read b/c"],
	["cd /srv; cat /etc/hosts ./x", "Read /etc/hosts and /srv/x"],
	["cat a b c d e", "Read a, b, c and 2 more"],
	["cat src/{a,b}.ts", "Read src/{a,b}.ts"],
	["sed -n '10,20p' f.py", "Read lines 10–20 of f.py"],
	["sed -n 7p f.py", "Read line 7 of f.py"],
	["nl -ba f.rs | sed -n '1,80p'", "Read lines 1–80 of f.rs"],
	["head -20 a; echo ---; tail -n 5 b", "Read the start of a, then the end of b"],
	["ls -la 2>/dev/null || echo none", "List the current directory"],
	["ls # and then rm -rf /", "List the current directory"],
	['find src -name "*.ts" -not -path "*/gen/*"', 'Find "*.ts" in src'],
	["find . -name a -o -name b", 'Find "a" and "b"'],
	['find . -type f ! -name "*.md"', "Find files"],
	["find . -name node_modules -prune -o -type d -print", "Find paths"],
	["find . -name -delete", 'Find "-delete"'],
	["find . -name '*.c' | xargs grep -l main", 'Find "*.c", searching those files for "main"'],
	["mkdir -p out && cp a out/a", "Create the directory out, then copy a to out/a"],
	["sleep 2 && curl -s localhost:8080/health | jq .", "Sleep for 2s, then fetch localhost:8080/health"],
	["git status", "Show the git status"],
	["git --no-pager log --oneline -5 -- src", "Show the git log for src"],
	["git -C api diff --cached --stat", "Show the staged changes (in api)"],
	['git add -A && git commit -m "Fix it"', 'Stage all changes, then commit "Fix it"'],
	["git checkout -b topic", "Switch to the new branch topic"],
	["git branch -a", "List the branches"],
	["git stash", "Stash the changes"],
	["git stash list", "List the stashes"],
	["git config user.name", "Show the git setting user.name"],
	["gh pr view 12 --json title", "Show the pull request 12"],
	["cd web && npm run build 2>&1 | tail -20", 'Run the "build" script (in web)'],
	["cd web && npm ci && npm test", 'Install the dependencies with npm (in web), then run the "test" script'],
	["git -C a status; git status", "Show the git status (in a), then the git status (in the current directory)"],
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
	// Paths
	["cd /home/ann/shop && git status", "Show the git status"],
	["cd ~/shop/ && npm test", 'Run the "test" script'],
	["cd /home/ann/shop/web && npm test", 'Run the "test" script (in web)'],
	["cd web && cd .. && npm test", 'Run the "test" script'],
	["git -C /home/ann/shop status", "Show the git status"],
	["cat /home/ann/shop/a.py /home/ann/notes /home/ann/shop-old/a.py", "Read a.py, ~/notes and ~/shop-old/a.py"],
	["cd web && cat /home/ann/shop/a.py b.py", "Read a.py and web/b.py"],
	["rg /home/ann/shop/a /home/ann/shop", 'Search for "/home/ann/shop/a"'],
	["find /home/ann/shop/src -name x", 'Find "x" in src'],
	["cd /tmp && rg x", 'Search for "x" in /tmp'],
	["/home/ann/shop/.venv/bin/pytest /home/ann/shop/tests/a.py::test_b", "Run pytest on tests/a.py::test_b"],
	["cd web && pytest /home/ann/shop/web/a /home/ann/shop/b", "Run pytest on a and ~/shop/b (in web)"],
	// Common shapes
	["export CI=1 && printf 'tests:\\n' && pytest", "Run pytest"],
	["mise run db:migrate", 'Run the mise task "db:migrate"'],
	["mise exec -- cargo test", "Run the Rust tests"],
	["npm run deploy", 'Run the "deploy" script'],
	["docker-compose ps", "List the Compose containers"],
	["uv run python -m pytest", "Run pytest"],
	["gh api -X GET search/issues -f q=a", "Send GET to search/issues on GitHub"],
	["cat a | head -5", "Read the start of a"],
	["cat a b | sed -n 3p", "Read a and b"],
	["cat *.log | tail", "Read *.log"],
	["nl -ba f | sed -n 3,9p | grep x", 'Read lines 3–9 of f, keeping "x"'],
	["echo x >> .gitignore", "Append to .gitignore"],
	["cat a > b", "Read a, saving to b"],
	["pytest > /tmp/log 2>&1; tail /tmp/log", "Run pytest, saving to /tmp/log, then read the end of /tmp/log"],
	[`set -o pipefail; pytest | tail; echo "exit \${PIPESTATUS[0]}"; pwd`, "Run pytest, then show the current directory"],
	["git checkout -- a b", "Discard the changes to a and b"],
	["git checkout main -- a b", "Restore main's version of a and b"],
	["git commit -m One -m Two", 'Commit "One"'],
	["git push -fu origin a", "Force-push to origin (a)"],
	["git push -fn", "Dry-run a push"],
];

const WITH_HERE_DOCUMENTS = [
	["cat > /home/ann/shop/a.py <<'EOF'\nos.system('$(rm a)')\nEOF", "Write a.py"],
	["cat <<EOF >> notes\n$HOME\nEOF", "Append to notes"],
	["mkdir -p out && cat > out/a <<EOF\nx\nEOF\nls out", "Create the directory out, then write out/a, then list out"],
	["git commit -m \"$(cat <<'EOF'\nFix totals\n\nThey were off by one.\nEOF\n)\"", 'Commit "Fix totals"'],
	["git commit -F - <<'EOF'\nFix totals\n\nWhy.\nEOF", 'Commit "Fix totals"'],
	["gh pr create --title Totals --body \"$(cat <<'EOF'\nWhy.\nEOF\n)\"", 'Open the pull request "Totals"'],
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
	"git tag -d v1",
	"git config user.name Someone",
	"git config edit",
	"git stash drop",
	"git reflog expire",
	"git remote remove origin",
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
	"go test -c",
	"tsc --noEmit=false",
	"./mvnw test -DskipTests",
	"grep -L x f",
	"grep -f patterns f",
	"head -n -5 a b",
	"git push origin :topic",
	"git push origin +topic",
	"git push --delete origin topic",
	"git push --mirror",
	"git checkout -q -- a b",
	"git commit -F message.txt",
	"make CC=gcc",
	"rm -i a",
	// The words do not tell what runs
	"cat > a <<EOF\n$(./run)\nEOF",
	'git commit -m "$(cat <<EOF\n$(./run)\nEOF\n)"',
	'git commit -m "$(cat notes)"',
	"rm $dir",
	"cat > $file <<EOF\nx\nEOF",
	"ls 2> errors",
	"/tmp/.venv/bin/pytest",
	"rtk git status",
	"cat $FILE",
	'cat "$(ls)"',
	"cat `ls`",
	"diff <(ls a) <(ls b)",
	"PATH=. ls",
	"make < input",
	"export PATH=.; ls",
	"printf -v PATH .; ls",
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
	"cat <<EOF\nx\nEOF",
	"cat 'unclosed",
	"grep x",
	"cat -",
	"",
];

describe("shell commands", () => {
	test.each([...LABELLED, ...WITH_HERE_DOCUMENTS])("%s", (command, label) => expect(bash(command)).toBe(label));
	test.each(UNLABELLED)("no label for %j", (command) => expect(bash(command)).toBeUndefined());

	const known = fc.constantFrom(...LABELLED.map(([command]) => command).filter((command) => !command.includes("#")));

	test("one unknown part, anywhere, takes the label away", async () => {
		const stranger = fc.constantFrom("shred x", "./run", "sed -i s/a/b/ f", "npm publish", "xargs rm", "sh");
		const join = fc.constantFrom(" && ", "; ", " || ", " | ", "\n", " & ");
		await fc.assert(
			fc.property(known, stranger, join, (command, part, between) => {
				expect(bash(command + between + part)).toBeUndefined();
				expect(bash(part + between + command)).toBeUndefined();
				expect(bash(`${command} $(${part})`)).toBeUndefined();
				expect(bash(`${command} > kept.log`) ?? "kept.log").toContain("kept.log");
			}),
			{ seed: 1, numRuns: 500 },
		);
	});

	test("an unknown flag takes the label away", () => {
		for (const [command] of LABELLED.filter(([text]) => !/#|^echo|echo none| -- /.test(text))) {
			expect(bash(`${command} --obliterate`), command).toBeUndefined();
		}
	});

	test("any text gives no label or one plain line", async () => {
		const noise = fc.string({ unit: "binary", maxLength: 40 });
		await fc.assert(
			fc.property(known, noise, (command, text) => {
				const quoted = `'${text.replaceAll("'", "")}\x1b[2J\n'`;
				for (const label of [bash(command + text), bash(`cat ${quoted}`)]) {
					expect(label ?? "").toMatch(/^\P{Cc}{0,200}$/u);
				}
			}),
			{ seed: 1, numRuns: 500 },
		);
	});
});

test("secrets are masked in labels", () => {
	expect(bash("curl https://ann:hunter2@example.invalid/a")).toBe("Fetch https://[masked]@example.invalid/a");
	expect(bash('grep "API_KEY=" .env')).toBe('Search for "API_KEY=" in .env');
});

test("a long file is written under its name alone", () => {
	expect(bash(`cat > .env <<'EOF'\n${"KEY=hunter2\n".repeat(2000)}EOF`)).toBe("Write .env");
});

test("a huge command has no label", () => {
	const huge = "a/b ".repeat(2_500_000);
	expect(bash(`cat ${huge}`)).toBeUndefined();
});
