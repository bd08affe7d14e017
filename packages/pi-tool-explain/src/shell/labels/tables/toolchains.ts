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
	{
		command: "bun test",
		flags: "-t= --coverage --bail?",
		label: "Run the Bun tests[ in {operands}]",
		example: ["bun test tests", "Run the Bun tests in tests"],
	},
	{
		command: "npm run -w=",
		flags: SCRIPT,
		label: 'Run the "{task}" script of {-w}[ with {operands}]',
		example: ["npm run -w api lint", 'Run the "lint" script of api'],
	},
	{
		command: "npm test -w=",
		flags: SCRIPT,
		label: 'Run the "test" script of {-w}[ with {operands}]',
		example: ["npm test -w api", 'Run the "test" script of api'],
	},
	{
		command: `${JS} run`,
		flags: SCRIPT,
		label: `Run the "{task}" script${WORKSPACE}[ with {operands}]`,
		example: ["npm run lint", 'Run the "lint" script'],
	},
	{
		command: "npm test|t",
		flags: SCRIPT,
		label: `Run the "test" script${WORKSPACE}[ with {operands}]`,
		example: ["npm test", 'Run the "test" script'],
	},
	{
		command: "pnpm|yarn",
		flags: SCRIPT,
		label: `Run the "{checkTask}" script${WORKSPACE}[ with {operands}]`,
		example: ["pnpm lint", 'Run the "lint" script'],
	},
	{
		command: `${JS} install|i|ci`,
		flags: `${INSTALL} --no-audit --no-fund`,
		label: "Install the dependencies with {program}",
		example: ["npm install", "Install the dependencies with npm"],
	},
	{
		command: `${JS} install|i|add`,
		flags: `${INSTALL} --no-audit --no-fund`,
		label: "Install {operands} with {program}",
		example: ["npm install zod", "Install zod with npm"],
	},
	{
		command: "npm|pnpm ls|list|why",
		flags: "-g --depth= --json",
		label: "List the installed packages[ named {operands}]",
		example: ["npm ls zod", "List the installed packages named zod"],
	},
	{
		command: "npm|pnpm view|info",
		flags: "--json",
		label: "Look up {operand} in the registry[ ({operands})]",
		example: ["npm view zod version", "Look up zod in the registry (version)"],
	},
	{
		command: "npm|pnpm|yarn outdated",
		label: "List the outdated packages",
		example: ["npm outdated", "List the outdated packages"],
	},
	{
		command: "npm|pnpm|yarn audit",
		flags: "--json --audit-level=",
		label: "Audit the dependencies",
		example: ["npm audit", "Audit the dependencies"],
	},
	{
		command: "node --test",
		flags: "--test-reporter= --test-name-pattern=",
		label: "Run the Node tests[ in {operands}]",
		example: ["node --test tests", "Run the Node tests in tests"],
	},
	{
		command: "node --check|-c",
		label: "Check the syntax of {path}",
		example: ["node --check app.js", "Check the syntax of app.js"],
	},
	{
		command: "bash|sh -n",
		label: "Check the syntax of {path}",
		example: ["bash -n run.sh", "Check the syntax of run.sh"],
	},
	{
		command: "deno test",
		flags: "-A --allow-all --filter=",
		label: "Run the Deno tests[ in {operands}]",
		example: ["deno test tests", "Run the Deno tests in tests"],
	},
	{ command: "deno check", label: "Type-check {paths}", example: ["deno check app.ts", "Type-check app.ts"] },

	{
		command: "uv sync",
		flags: "-q --dev --frozen --locked --all-extras --all-groups --extra= --group=",
		label: "Sync the Python environment",
		example: ["uv sync", "Sync the Python environment"],
	},
	{
		command: "uv|poetry add",
		flags: "--dev --group=",
		label: "Add the dependency {operands}",
		example: ["uv add flask", "Add the dependency flask"],
	},
	{
		command: "uv|poetry lock",
		label: "Update the {program} lock file",
		example: ["uv lock", "Update the uv lock file"],
	},
	{
		command: "uv pip list|freeze",
		label: "List the Python packages",
		example: ["uv pip list", "List the Python packages"],
	},
	{
		command: "uv pip install -r=",
		flags: "-q",
		label: "Install the Python packages in {-r}",
		example: ["uv pip install -r requirements.txt", "Install the Python packages in requirements.txt"],
	},
	{
		command: "uv pip install",
		flags: "-q -e -U",
		label: "Install {operands} with uv",
		example: ["uv pip install flask", "Install flask with uv"],
	},
	{
		command: "uv venv",
		flags: "--python=",
		label: "Create a Python environment[ in {path}]",
		example: ["uv venv .venv", "Create a Python environment in .venv"],
	},
	{
		command: "poetry install",
		flags: "--no-root --with= --all-extras",
		label: "Install the dependencies with poetry",
		example: ["poetry install", "Install the dependencies with poetry"],
	},
	{
		command: "python|python3 manage.py test",
		flags: "-v= --keepdb --noinput --settings=",
		label: "Run the Django tests[ in {operands}]",
		example: ["python manage.py test tests", "Run the Django tests in tests"],
	},
	{
		command: "python|python3 manage.py check",
		label: "Run Django's system checks",
		example: ["python manage.py check", "Run Django's system checks"],
	},

	{
		command: "cargo build|b",
		flags: CARGO,
		label: `Build the Rust code${CRATE}`,
		example: ["cargo build -p core", "Build the Rust code of core"],
	},
	{
		command: "cargo check|c",
		flags: CARGO,
		label: `Check the Rust code${CRATE}`,
		example: ["cargo check -p core", "Check the Rust code of core"],
	},
	{
		command: "cargo clippy",
		flags: `${CARGO} -- --no-deps -D= -W= -A=`,
		label: `Lint the Rust code${CRATE} with Clippy`,
		example: ["cargo clippy -p core", "Lint the Rust code of core with Clippy"],
	},
	{
		command: "cargo test|t --no-run",
		flags: CARGO,
		label: `Build the Rust tests${CRATE}`,
		example: ["cargo test --no-run -p core", "Build the Rust tests of core"],
	},
	{
		command: "cargo test|t",
		flags: CARGO_TEST,
		label: `Run the Rust tests${CRATE}[ in {--test}][ matching "{operands}"]`,
		example: ["cargo test -p core parse", 'Run the Rust tests of core matching "parse"'],
	},
	{
		command: "cargo nextest run",
		flags: CARGO_TEST,
		label: `Run the Rust tests${CRATE}[ matching "{operands}"]`,
		example: ["cargo nextest run -p core parse", 'Run the Rust tests of core matching "parse"'],
	},
	{
		command: "cargo bench",
		flags: `${CARGO} --bench=`,
		label: `Run the Rust benchmarks${CRATE}[ matching "{operand}"]`,
		example: ["cargo bench -p core parse", 'Run the Rust benchmarks of core matching "parse"'],
	},
	{
		command: "cargo doc",
		flags: `${CARGO} --no-deps`,
		label: `Build the Rust documentation${CRATE}`,
		example: ["cargo doc -p core", "Build the Rust documentation of core"],
	},
	{
		command: "cargo fmt --check",
		flags: "-- --all -p= --package= --color=",
		label: `Check the formatting of the Rust code${CRATE}`,
		example: ["cargo fmt --check -p core", "Check the formatting of the Rust code of core"],
	},
	{
		command: "cargo fmt",
		flags: "--all -p= --package=",
		label: `Format the Rust code${CRATE}`,
		example: ["cargo fmt -p core", "Format the Rust code of core"],
	},
	{
		command: "cargo tree",
		flags: `${CARGO} -i= -e= -d --depth= --duplicates`,
		label: "Show the Rust dependency tree[ that leads to {-i}]",
		example: ["cargo tree -i syn", "Show the Rust dependency tree that leads to syn"],
	},
	{
		command: "cargo metadata",
		flags: "--no-deps --format-version=",
		label: "Show the Cargo metadata",
		example: ["cargo metadata", "Show the Cargo metadata"],
	},
	{
		command: "cargo add",
		flags: "-p= -F= --features= --dev --no-default-features",
		label: "Add the dependency {operands}",
		example: ["cargo add serde", "Add the dependency serde"],
	},
	{
		command: "cargo update",
		flags: "-p= --package= --precise=",
		label: "Update Cargo.lock[ for {-p|--package}]",
		example: ["cargo update -p core", "Update Cargo.lock for core"],
	},
	{
		command: "cargo install",
		flags: "--locked --version=",
		label: "Install {operands} with cargo",
		example: ["cargo install serde", "Install serde with cargo"],
	},
	{ command: "rustup show", label: "Show the Rust toolchains", example: ["rustup show", "Show the Rust toolchains"] },

	{
		command: "go build",
		flags: `${GO} -o=`,
		label: "Build the Go code[ in {operands}]",
		example: ["go build ./...", "Build the Go code in ./..."],
	},
	{
		command: "go test -bench=",
		flags: `${GO_TEST} -benchmem -benchtime=`,
		label: 'Run the Go benchmarks matching "{-bench}"[ in {operands}]',
		example: ["go test -bench Parse ./...", 'Run the Go benchmarks matching "Parse" in ./...'],
	},
	{
		command: "go test",
		flags: GO_TEST,
		label: 'Run the Go tests[ matching "{-run}"][ in {operands}]',
		example: ["go test -run TestCart ./...", 'Run the Go tests matching "TestCart" in ./...'],
	},
	{
		command: "go vet",
		flags: GO,
		label: "Vet the Go code[ in {operands}]",
		example: ["go vet ./...", "Vet the Go code in ./..."],
	},
	{
		command: "go fmt",
		label: "Format the Go code[ in {operands}]",
		example: ["go fmt ./...", "Format the Go code in ./..."],
	},
	{
		command: "gofmt|goimports|gofumpt -w",
		flags: "-s -l",
		label: "Format {paths}",
		example: ["gofmt -w main.go", "Format main.go"],
	},
	{
		command: "gofmt|goimports|gofumpt -l|-d",
		flags: "-s",
		label: "Check the formatting of {paths}",
		example: ["gofmt -l main.go", "Check the formatting of main.go"],
	},
	{ command: "go mod tidy", flags: "-v", label: "Tidy go.mod", example: ["go mod tidy", "Tidy go.mod"] },
	{
		command: "go mod download",
		label: "Download the Go modules[ {operands}]",
		example: ["go mod download golang.org/x/tools", "Download the Go modules golang.org/x/tools"],
	},
	{ command: "go mod verify", label: "Verify the Go modules", example: ["go mod verify", "Verify the Go modules"] },
	{
		command: "go install",
		flags: GO,
		label: "Build and install {operands}",
		example: ["go install golang.org/x/tools", "Build and install golang.org/x/tools"],
	},
	{
		command: "go get",
		flags: "-u",
		label: "Get the Go module {operands}",
		example: ["go get golang.org/x/tools", "Get the Go module golang.org/x/tools"],
	},
	{
		command: "go list -m",
		flags: "-u -json -versions",
		label: "List Go modules[ ({operands})]",
		example: ["go list -m golang.org/x/tools", "List Go modules (golang.org/x/tools)"],
	},
	{
		command: "go list",
		flags: "-json -deps -f=",
		label: "List Go packages[ in {operands}]",
		example: ["go list ./...", "List Go packages in ./..."],
	},
	{
		command: "go doc",
		flags: "-all -short -src",
		label: "Show the Go documentation of {operand}[ {operand}]",
		example: ["go doc fmt Println", "Show the Go documentation of fmt Println"],
	},
	{
		command: "go env",
		label: "Show the Go environment[ ({operands})]",
		example: ["go env GOPATH", "Show the Go environment (GOPATH)"],
	},
	{
		command: "golangci-lint run",
		flags: "-v --timeout= -c= --config=",
		label: "Lint the Go code[ in {operands}]",
		example: ["golangci-lint run ./...", "Lint the Go code in ./..."],
	},
	{
		command: "staticcheck",
		label: "Lint the Go code[ in {operands}]",
		example: ["staticcheck ./...", "Lint the Go code in ./..."],
	},

	{
		command: "mvn|./mvnw test",
		flags: MAVEN,
		label: "Run the Maven tests",
		example: ["mvn test", "Run the Maven tests"],
	},
	{
		command: "mvn|./mvnw compile|test-compile|package|verify",
		flags: `${MAVEN} -DskipTests?`,
		label: "Build with Maven",
		example: ["mvn compile", "Build with Maven"],
	},
	{
		command: "mvn|./mvnw clean test",
		flags: MAVEN,
		label: "Clean, then run the Maven tests",
		example: ["mvn clean test", "Clean, then run the Maven tests"],
	},
	{
		command: "mvn|./mvnw clean compile|package|verify",
		flags: `${MAVEN} -DskipTests?`,
		label: "Clean, then build with Maven",
		example: ["mvn clean compile", "Clean, then build with Maven"],
	},
	{
		command: "mvn|./mvnw dependency:tree",
		flags: MAVEN,
		label: "Show the Maven dependency tree",
		example: ["mvn dependency:tree", "Show the Maven dependency tree"],
	},
	{
		command: "gradle|./gradlew",
		flags: `${GRADLE} --tests= -x=`,
		label: 'Run the Gradle task {checkTask}[ for "{--tests}"]',
		example: ["gradle test --tests CartTest", 'Run the Gradle task test for "CartTest"'],
	},
	{
		command: "gradle|./gradlew assemble|compileJava|compileKotlin|classes",
		flags: GRADLE,
		label: "Build with Gradle",
		example: ["gradle assemble", "Build with Gradle"],
	},
	{
		command: "dotnet build",
		flags: DOTNET,
		label: "Build the .NET code[ in {operand}]",
		example: ["dotnet build Shop", "Build the .NET code in Shop"],
	},
	{
		command: "dotnet test",
		flags: `${DOTNET} --filter= --logger=`,
		label: 'Run the .NET tests[ in {operand}][ matching "{--filter}"]',
		example: ["dotnet test Shop --filter Cart", 'Run the .NET tests in Shop matching "Cart"'],
	},
	{
		command: "dotnet restore",
		label: "Restore the .NET packages[ of {operand}]",
		example: ["dotnet restore Shop", "Restore the .NET packages of Shop"],
	},
	{ command: "make|ninja", flags: "-# -s", label: "Run {program}", example: ["make", "Run make"] },
	{
		command: "make",
		flags: "-# -s -k",
		label: 'Run the make target "{task}"',
		example: ["make lint", 'Run the make target "lint"'],
	},
	{
		command: "just|rake|ninja|task",
		label: 'Run the {program} target "{task}"',
		example: ["just lint", 'Run the just target "lint"'],
	},
	{
		command: "mise run|r",
		flags: "-q --quiet",
		label: 'Run the mise task "{task}"[ with {operands}]',
		example: ["mise run test", 'Run the mise task "test"'],
	},
	{
		command: "cmake --build=",
		flags: "-j= --parallel= --config=",
		label: "Build {--build} with CMake",
		example: ["cmake --build build", "Build build with CMake"],
	},
	{
		command: "ctest",
		flags: "-R= -j= -V --output-on-failure --test-dir=",
		label: 'Run the CTest tests[ matching "{-R}"]',
		example: ["ctest -R cart", 'Run the CTest tests matching "cart"'],
	},
	{
		command: "swift|zig build",
		flags: "-c=",
		label: "Build with {program}",
		example: ["swift build", "Build with swift"],
	},
	{
		command: "swift|mix|dart|flutter test",
		flags: "--filter=",
		label: "Run the {program} tests[ in {operands}]",
		example: ["swift test tests", "Run the swift tests in tests"],
	},
	{
		command: "bundle|composer install",
		label: "Install the dependencies with {program}",
		example: ["bundle install", "Install the dependencies with bundle"],
	},
];

/** Tools that are also started through npx, `python -m`, `uv run`, `bundle exec` and their like. */
export const PACKAGED_TOOLS: Rule[] = [
	{
		command: "tsc|tsgo|vue-tsc --noEmit",
		flags: "-p= --project= --skipLibCheck --strict --pretty?",
		label: "Type-check[ {operands}] with {program}",
		example: ["tsc --noEmit src", "Type-check src with tsc"],
	},
	{
		command: "tsc|tsgo",
		flags: "-b -p= --build --project= --skipLibCheck --pretty?",
		label: "Compile[ {-p|--project}] with {program}",
		example: ["tsc -p api", "Compile api with tsc"],
	},
	{
		command: "vitest run",
		flags: JS_TEST,
		label: "Run the Vitest tests[ in {operands}]",
		example: ["vitest run tests", "Run the Vitest tests in tests"],
	},
	{
		command: "vitest --run",
		flags: JS_TEST,
		label: "Run the Vitest tests[ in {operands}]",
		example: ["vitest --run tests", "Run the Vitest tests in tests"],
	},
	{
		command: "jest",
		flags: `${JS_TEST} -i --ci`,
		label: "Run the Jest tests[ in {operands}]",
		example: ["jest tests", "Run the Jest tests in tests"],
	},
	{
		command: "mocha",
		flags: "-g= --grep= --reporter= --timeout=",
		label: "Run the Mocha tests[ in {operands}]",
		example: ["mocha tests", "Run the Mocha tests in tests"],
	},
	{
		command: "playwright test",
		flags: "-g= --grep= --project= --reporter= --workers=",
		label: "Run the Playwright tests[ in {operands}]",
		example: ["playwright test tests", "Run the Playwright tests in tests"],
	},
	{
		command: "eslint|oxlint|stylelint",
		flags: "--quiet --ext= --max-warnings= --format= --cache",
		label: "Lint[ {operands}] with {program}",
		example: ["eslint src", "Lint src with eslint"],
	},
	{
		command: "biome check|lint|ci",
		flags: "--max-diagnostics= --reporter=",
		label: "Check[ {operands}] with Biome",
		example: ["biome check src", "Check src with Biome"],
	},
	{
		command: "prettier --check|-c",
		label: "Check the formatting of {paths}",
		example: ["prettier --check src", "Check the formatting of src"],
	},
	{ command: "prettier --write|-w", label: "Format {paths}", example: ["prettier --write src", "Format src"] },
	{ command: "vite|next|astro|nuxt build", label: "Build with {program}", example: ["vite build", "Build with vite"] },
	{
		command: "pytest --collect-only|--co",
		flags: PYTEST,
		label: "List the pytest tests[ in {operands}]",
		example: ["pytest --collect-only tests", "List the pytest tests in tests"],
	},
	{
		command: "pytest",
		flags: PYTEST,
		label: 'Run pytest[ on {operands}][ matching "{-k}"]',
		example: ["pytest tests -k cart", 'Run pytest on tests matching "cart"'],
	},
	{
		command: "unittest discover",
		flags: "-v -s= -p=",
		label: "Run the unittest tests[ in {-s}]",
		example: ["python -m unittest discover -s tests", "Run the unittest tests in tests"],
	},
	{
		command: "unittest",
		flags: "-v",
		label: "Run the unittest tests[ in {operands}]",
		example: ["python -m unittest tests", "Run the unittest tests in tests"],
	},
	{ command: "tox", flags: "-q -e=", label: "Run tox[ for {-e}]", example: ["tox -e py312", "Run tox for py312"] },
	{
		command: "mypy|pyright",
		flags: "--strict --ignore-missing-imports --pretty --config-file=",
		label: "Type-check[ {operands}] with {program}",
		example: ["mypy src", "Type-check src with mypy"],
	},
	{
		command: "ruff check --fix",
		flags: RUFF,
		label: "Lint and fix[ {operands}] with ruff",
		example: ["ruff check --fix src", "Lint and fix src with ruff"],
	},
	{
		command: "ruff check",
		flags: RUFF,
		label: "Lint[ {operands}] with ruff",
		example: ["ruff check src", "Lint src with ruff"],
	},
	{
		command: "ruff format --check|--diff",
		flags: "-q",
		label: "Check the formatting of {directories}",
		example: ["ruff format --check src", "Check the formatting of src"],
	},
	{ command: "ruff format", flags: "-q", label: "Format {directories}", example: ["ruff format src", "Format src"] },
	{
		command: "black|isort --check|--check-only|--diff",
		flags: "-q",
		label: "Check the formatting of {paths}",
		example: ["black --check cart.py", "Check the formatting of cart.py"],
	},
	{ command: "black|isort", flags: "-q", label: "Format {paths}", example: ["black cart.py", "Format cart.py"] },
	{
		command: "flake8|pylint|shellcheck|hadolint|rubocop",
		flags: "--max-line-length= --disable=",
		label: "Lint[ {operands}] with {program}",
		example: ["flake8 src", "Lint src with flake8"],
	},
	{
		command: "py_compile",
		label: "Check the syntax of {paths}",
		example: ["python -m py_compile cart.py", "Check the syntax of cart.py"],
	},
	{
		command: "venv",
		label: "Create a Python environment in {path}",
		example: ["python -m venv .venv", "Create a Python environment in .venv"],
	},
	{
		command: "pip|pip3 list|freeze",
		flags: "--outdated --format=",
		label: "List the Python packages",
		example: ["pip list", "List the Python packages"],
	},
	{
		command: "pip|pip3 show",
		flags: "-f",
		label: "Show the Python package {operands}",
		example: ["pip show flask", "Show the Python package flask"],
	},
	{
		command: "pip|pip3 install -r=",
		flags: "-q --quiet",
		label: "Install the Python packages in {-r}",
		example: ["pip install -r requirements.txt", "Install the Python packages in requirements.txt"],
	},
	{
		command: "pip|pip3 install",
		flags: "-q -e -U --quiet --upgrade --user --no-deps",
		label: "Install {operands} with pip",
		example: ["pip install flask", "Install flask with pip"],
	},
	{
		command: "rspec",
		flags: "-e= -f= --format= --fail-fast",
		label: "Run the RSpec tests[ in {operands}]",
		example: ["rspec tests", "Run the RSpec tests in tests"],
	},
	{
		command: "phpunit",
		flags: "--filter= --testdox",
		label: "Run the PHPUnit tests[ in {operands}]",
		example: ["phpunit tests", "Run the PHPUnit tests in tests"],
	},
];
