import type { Rule } from "../rules.ts";

const JS = "npm|pnpm|yarn|bun";
const JS_TEST =
	"-t= --run --coverage --silent --verbose --reporter= --runInBand --no-coverage --testNamePattern= --bail?";
const SCRIPT = `-- -s -r --if-present --workspaces --recursive --workspace= --filter= -F= --noEmit ${JS_TEST}`;
const WORKSPACE = "[ of {--workspace|--filter|-F}]";
const INSTALL = "-D -E --save-dev --save-exact --dev --frozen-lockfile --ignore-scripts --legacy-peer-deps --silent";
const CARGO =
	"-p= -F= -j= -q -v -r --package= --workspace --all --all-targets --all-features --no-default-features --features= " +
	"--release --lib --bins --bin= --tests --test= --examples --example= --benches --target= --locked --offline --quiet " +
	"--verbose --message-format= --color= --manifest-path= --exclude= --profile=";
const CRATE = "[ of {-p|--package}]";
const CARGO_TEST = `${CARGO} -- --doc --no-fail-fast --nocapture --no-capture --exact --ignored --show-output --skip= --test-threads=`;
const GO = "-v -race -tags= -mod= -trimpath -ldflags= -gcflags=";
const GO_TEST = `${GO} -run= -count= -timeout= -short -cover -coverprofile= -covermode= -failfast -json -p= -parallel=`;
const MAVEN = "-q -B -o -e -U -am -ntp -pl= -P= -T= -f= --quiet --batch-mode --offline -Dtest? -DfailIfNoTests?";
const GRADLE = "-q -i --quiet --info --stacktrace --offline --no-daemon --continue --console= --rerun-tasks";
const DOTNET = "-c= -v= -f= --configuration= --verbosity= --no-restore --no-build --nologo";
const PYTEST =
	"-v -q -x -s -l -k= -m= -n= -r= -W= -p= --tb= --lf --ff --maxfail= --cov? --cov-report= --no-cov --no-header " +
	"--durations= --timeout= --disable-warnings --ignore= --deselect= --verbose --quiet --color=";
const RUFF = "-q --select= --ignore= --output-format= --statistics --no-cache --config=";

/** Compilers and package managers. A project's own task is only ever named, since it could do anything. */
export const TOOLCHAINS: Rule[] = [
	["bun test", "Run the Bun tests[ in {all}]", "-t= --coverage --bail?"],
	["npm run -w=", 'Run the "{task}" script of {-w}[ with {all}]', SCRIPT],
	["npm test -w=", 'Run the "test" script of {-w}[ with {all}]', SCRIPT],
	[`${JS} run`, `Run the "{task}" script${WORKSPACE}[ with {all}]`, SCRIPT],
	["npm test|t", `Run the "test" script${WORKSPACE}[ with {all}]`, SCRIPT],
	["pnpm|yarn", `Run the "{task}" script${WORKSPACE}[ with {all}]`, SCRIPT],
	[`${JS} install|i|ci`, "Install the dependencies with {program}", `${INSTALL} --no-audit --no-fund`],
	[`${JS} install|i|add`, "Install {all} with {program}", `${INSTALL} --no-audit --no-fund`],
	["npm|pnpm ls|list|why", "List the installed packages[ named {all}]", "-g --depth= --json"],
	["npm|pnpm view|info", "Look up {one} in the registry[ ({all})]", "--json"],
	["npm|pnpm|yarn outdated", "List the outdated packages"],
	["npm|pnpm|yarn audit", "Audit the dependencies", "--json --audit-level="],
	["node --test", "Run the Node tests[ in {all}]", "--test-reporter= --test-name-pattern="],
	["node --check|-c", "Check the syntax of {path}"],
	["bash|sh -n", "Check the syntax of {path}"],
	["deno test", "Run the Deno tests[ in {all}]", "-A --allow-all --filter="],
	["deno check", "Type-check {paths}"],

	["uv sync", "Sync the Python environment", "-q --dev --frozen --locked --all-extras --all-groups --extra= --group="],
	["uv|poetry add", "Add the dependency {all}", "--dev --group="],
	["uv|poetry lock", "Update the {program} lock file"],
	["uv pip list|freeze", "List the Python packages"],
	["uv pip install -r=", "Install the Python packages in {-r}", "-q"],
	["uv pip install", "Install {all} with uv", "-q -e -U"],
	["uv venv", "Create a Python environment[ in {path}]", "--python="],
	["poetry install", "Install the dependencies with poetry", "--no-root --with= --all-extras"],
	["python|python3 manage.py test", "Run the Django tests[ in {all}]", "-v= --keepdb --noinput --settings="],
	["python|python3 manage.py check", "Run Django's system checks"],

	["cargo build|b", `Build the Rust code${CRATE}`, CARGO],
	["cargo check|c", `Check the Rust code${CRATE}`, CARGO],
	["cargo clippy", `Lint the Rust code${CRATE} with Clippy`, `${CARGO} -- --no-deps -D= -W= -A=`],
	["cargo test|t --no-run", `Build the Rust tests${CRATE}`, CARGO],
	["cargo test|t", `Run the Rust tests${CRATE}[ in {--test}][ matching "{all}"]`, CARGO_TEST],
	["cargo nextest run", `Run the Rust tests${CRATE}[ matching "{all}"]`, CARGO_TEST],
	["cargo bench", `Run the Rust benchmarks${CRATE}[ matching "{one}"]`, `${CARGO} --bench=`],
	["cargo doc", `Build the Rust documentation${CRATE}`, `${CARGO} --no-deps`],
	["cargo fmt --check", `Check the formatting of the Rust code${CRATE}`, "-- --all -p= --package= --color="],
	["cargo fmt", `Format the Rust code${CRATE}`, "--all -p= --package="],
	["cargo tree", "Show the Rust dependency tree[ above {-i}]", `${CARGO} -i= -e= -d --depth= --duplicates`],
	["cargo metadata", "Show the Cargo metadata", "--no-deps --format-version="],
	["cargo add", "Add the dependency {all}", "-p= -F= --features= --dev --no-default-features"],
	["cargo update", "Update Cargo.lock[ for {-p|--package}]", "-p= --package= --precise="],
	["cargo install", "Install {all} with cargo", "--locked --version="],
	["rustup show", "Show the Rust toolchains"],

	["go build", "Build the Go code[ in {all}]", `${GO} -o=`],
	["go test -bench=", 'Run the Go benchmarks matching "{-bench}"[ in {all}]', `${GO_TEST} -benchmem -benchtime=`],
	["go test", 'Run the Go tests[ matching "{-run}"][ in {all}]', GO_TEST],
	["go vet", "Vet the Go code[ in {all}]", GO],
	["go fmt", "Format the Go code[ in {all}]"],
	["gofmt|goimports|gofumpt -w", "Format {paths}", "-s -l"],
	["gofmt|goimports|gofumpt -l|-d", "Check the formatting of {paths}", "-s"],
	["go mod tidy", "Tidy go.mod", "-v"],
	["go mod download", "Download the Go modules[ {all}]"],
	["go mod verify", "Verify the Go modules"],
	["go install", "Build and install {all}", GO],
	["go get", "Get the Go module {all}", "-u"],
	["go list -m", "List Go modules[ ({all})]", "-u -json -versions"],
	["go list", "List Go packages[ in {all}]", "-json -deps -f="],
	["go doc", "Show the Go documentation of {one}[ {one}]", "-all -short -src"],
	["go env", "Show the Go environment[ ({all})]"],
	["golangci-lint run", "Lint the Go code[ in {all}]", "-v --timeout= -c= --config="],
	["staticcheck", "Lint the Go code[ in {all}]"],

	["mvn|./mvnw test", "Run the Maven tests", MAVEN],
	["mvn|./mvnw compile|test-compile|package|verify", "Build with Maven", `${MAVEN} -DskipTests?`],
	["mvn|./mvnw clean test", "Clean, then run the Maven tests", MAVEN],
	["mvn|./mvnw clean compile|package|verify", "Clean, then build with Maven", `${MAVEN} -DskipTests?`],
	["mvn|./mvnw dependency:tree", "Show the Maven dependency tree", MAVEN],
	["gradle|./gradlew", 'Run the Gradle task {task}[ for "{--tests}"]', `${GRADLE} --tests= -x=`],
	["gradle|./gradlew assemble|compileJava|compileKotlin|classes", "Build with Gradle", GRADLE],
	["dotnet build", "Build the .NET code[ in {one}]", DOTNET],
	["dotnet test", 'Run the .NET tests[ in {one}][ matching "{--filter}"]', `${DOTNET} --filter= --logger=`],
	["dotnet restore", "Restore the .NET packages[ of {one}]"],
	["make|ninja", "Run {program}", "-# -s"],
	["make", 'Run the make target "{task}"', "-# -s -k"],
	["just|rake|ninja", 'Run the {program} target "{task}"'],
	["cmake --build=", "Build {--build} with CMake", "-j= --parallel= --config="],
	["ctest", 'Run the CTest tests[ matching "{-R}"]', "-R= -j= -V --output-on-failure --test-dir="],
	["swift|zig build", "Build with {program}", "-c="],
	["swift|mix|dart|flutter test", "Run the {program} tests[ in {all}]", "--filter="],
	["bundle|composer install", "Install the dependencies with {program}"],
];

/** Tools that are also started through npx, `python -m`, `uv run`, `bundle exec` and their like. */
export const PACKAGED_TOOLS: Rule[] = [
	[
		"tsc|tsgo|vue-tsc --noEmit",
		"Type-check[ {all}] with {program}",
		"-p= --project= --skipLibCheck --strict --pretty?",
	],
	["tsc|tsgo", "Run the TypeScript compiler[ on {-p|--project}]", "-b -p= --build --project= --skipLibCheck --pretty?"],
	["vitest run", "Run the Vitest tests[ in {all}]", JS_TEST],
	["vitest --run", "Run the Vitest tests[ in {all}]", JS_TEST],
	["jest", "Run the Jest tests[ in {all}]", `${JS_TEST} -i --ci`],
	["mocha", "Run the Mocha tests[ in {all}]", "-g= --grep= --reporter= --timeout="],
	["playwright test", "Run the Playwright tests[ in {all}]", "-g= --grep= --project= --reporter= --workers="],
	["eslint|oxlint|stylelint", "Lint[ {all}] with {program}", "--quiet --ext= --max-warnings= --format= --cache"],
	["biome check|lint|ci", "Check[ {all}] with Biome", "--max-diagnostics= --reporter="],
	["prettier --check|-c", "Check the formatting of {paths}"],
	["prettier --write|-w", "Format {paths}"],
	["vite|next|astro|nuxt build", "Build with {program}"],
	["pytest --collect-only|--co", "List the pytest tests[ in {all}]", PYTEST],
	["pytest", 'Run pytest[ on {all}][ matching "{-k}"]', PYTEST],
	["unittest discover", "Run the unittest tests[ in {-s}]", "-v -s= -p="],
	["unittest", "Run the unittest tests[ in {all}]", "-v"],
	["tox", "Run tox[ for {-e}]", "-q -e="],
	["mypy|pyright", "Type-check[ {all}] with {program}", "--strict --ignore-missing-imports --pretty --config-file="],
	["ruff check --fix", "Lint and fix[ {all}] with ruff", RUFF],
	["ruff check", "Lint[ {all}] with ruff", RUFF],
	["ruff format --check|--diff", "Check the formatting of {dirs}", "-q"],
	["ruff format", "Format {dirs}", "-q"],
	["black|isort --check|--check-only|--diff", "Check the formatting of {paths}", "-q"],
	["black|isort", "Format {paths}", "-q"],
	["flake8|pylint|shellcheck|hadolint|rubocop", "Lint[ {all}] with {program}", "--max-line-length= --disable="],
	["py_compile", "Check the syntax of {paths}"],
	["venv", "Create a Python environment in {path}"],
	["pip|pip3 list|freeze", "List the Python packages", "--outdated --format="],
	["pip|pip3 show", "Show the Python package {all}", "-f"],
	["pip|pip3 install -r=", "Install the Python packages in {-r}", "-q --quiet"],
	["pip|pip3 install", "Install {all} with pip", "-q -e -U --quiet --upgrade --user --no-deps"],
	["rspec", "Run the RSpec tests[ in {all}]", "-e= -f= --format= --fail-fast"],
	["phpunit", "Run the PHPUnit tests[ in {all}]", "--filter= --testdox"],
];
