/** Recognises programs that build, test or lint. */
import { type Invocation, isPython, JS_PACKAGE_MANAGERS, patterns, SHELLS, scriptName, setOf } from "./patterns.ts";

/** The words by which projects name the scripts and targets that build, test or lint them. */
const CHECK_WORDS = setOf("build compile test tests e2e check checks typecheck tsc lint vet clippy verify coverage");
const TASK_RUNNERS = setOf("make just task mise turbo nx lerna rake rails composer");
/** Whatever task they are given counts as a check. */
export const BUILD_TOOLS = setOf("mvn mvnw gradle gradlew sbt ant");

export const CHECKS = patterns([
	"tsc|tsgo|vue-tsc|svelte-check|eslint|oxlint|stylelint|biome|knip|vitest|jest|mocha|ava|tsup|webpack|rollup|esbuild",
	"pytest|py.test|unittest|tox|nox|mypy|pyright|ruff|flake8|pylint|py_compile|compileall|pre-commit",
	"rustc|golangci-lint|staticcheck|gotestsum|javac|kotlinc|mvn|mvnw|gradle|gradlew|sbt|ant|msbuild|xcodebuild",
	"gcc|g++|cc|c++|clang|clang++|ninja|cmake|ctest|rspec|rubocop|phpunit|phpstan|shellcheck|hadolint|actionlint",
	"cargo build|check|test|clippy|nextest|doc|bench|run|b|c|t",
	"go build|test|vet|run|install",
	"dotnet|swift|zig|bazel|deno|mix|dart|flutter|cabal|stack|meson build|test|check|lint|compile|analyze",
	"vite|next|nuxt|astro|ng|playwright build|test|lint|check",
	"docker|podman|docker-compose build",
	"docker|podman compose|buildx build",
	"terraform|tofu validate",
	"prettier|black|cargo --check",
	"node|tsx --test|--check",
	"npm t",
]);

/** Linters that also format, which checks nothing. */
const FORMATS = patterns(["ruff|biome format"]);
/** Other work of the programs above, which checks nothing either. */
const CHORES = patterns([
	"ruff --fix-only|--add-noqa",
	"tsc|eslint --init",
	"biome|golangci-lint|pre-commit init|migrate|fmt|install|autoupdate",
]);

/** Whether this program builds, tests or lints. */
export function isCheck(invocation: Invocation): boolean {
	const { program, args, operands } = invocation;
	if (args.includes("--help") || args.includes("--version") || CHORES.matches(invocation)) return false;
	if (FORMATS.matches(invocation))
		return args.includes("--check") || (program === "biome" && !args.includes("--write"));
	if (CHECKS.matches(invocation)) return true;
	if (program === "make" && operands.every((target) => target === "all" || /^\d+$|=/.test(target))) return true;
	return tasksOf(invocation).some(isCheckTask);
}

/** The names of the project's own tasks and scripts that a program runs. */
export function tasksOf(invocation: Invocation): string[] {
	const { program, operands } = invocation;
	if (TASK_RUNNERS.has(program) || BUILD_TOOLS.has(program) || program === "tox" || program === "nox")
		return operands.filter((operand) => /^[\w:-]+$/.test(operand));
	if (JS_PACKAGE_MANAGERS.has(program)) return [scriptName(invocation)];
	const script = SHELLS.has(program) || isPython(program) ? (operands[0] ?? "") : program;
	if (script.endsWith("manage.py")) return operands.slice(1, 2);
	const isScript = script.endsWith(".sh") || script.endsWith(".py") || isCheckScript(script);
	return isScript ? [script.slice(script.lastIndexOf("/") + 1).replace(/\.(?:sh|py)$/, "")] : [];
}

/** A project's own script without an extension, such as `bin/test` or `script/lint`. */
export function isCheckScript(path: string): boolean {
	const name = /^(?:\.|(?:\.\/)?(?:bin|scripts?|tools))\/([\w-]+)$/.exec(path)?.[1];
	return name !== undefined && name !== "tsc" && isCheckTask(name);
}

/** What two runs of one check share, whatever their flags and paths: `jest`, `cargo clippy`, or `lint` for `lint:fix`. */
export function checkName(invocation: Invocation): string {
	const words = tasksOf(invocation).flatMap((task) => task.split(/[:_-]/));
	const subcommand = invocation.operands.slice(0, CHECKS.matchLength(invocation) ?? 0);
	return words.find((word) => CHECK_WORDS.has(word)) ?? [invocation.program, ...subcommand].join(" ");
}

export function isCheckTask(name: string): boolean {
	return /^[\w:-]+$/.test(name) && name.split(/[:_-]/).some((word) => CHECK_WORDS.has(word));
}
