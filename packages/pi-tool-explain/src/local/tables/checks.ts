import { type Invocation, matcher, scriptName } from "../invocation.ts";

/** The names that projects give to the scripts and targets which build, test or lint them. */
export const CHECK_TASK =
	/^(?:[\w:-]*[:_-])?(?:build|compile|tests?|e2e|check|checks|typecheck|tsc|lint|vet|clippy|verify|coverage)(?:[:_-][\w:-]*)?$/;

const isListed = matcher([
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

/** Whether this program builds, tests or lints. */
export function isCheck(invocation: Invocation): boolean {
	const { program, args, operands } = invocation;
	if (args.includes("--help") || args.includes("--version")) return false;
	if (isListed(invocation)) return true;
	if (program === "make" && operands.every((target) => /^(all|\d+)$/.test(target))) return true;
	if (/^(make|just|task|turbo|nx|lerna|rake|rails|composer)$/.test(program)) return operands.some(isCheckTask);
	if (/^(npm|pnpm|yarn|bun)$/.test(program)) return isCheckTask(scriptName(invocation));
	const script = /^(sh|bash|python[\d.]*)$/.test(program) ? (operands[0] ?? "") : program;
	if (script.endsWith("manage.py")) return isCheckTask(operands[1] ?? "");
	return /\.(sh|py)$/.test(script) && isCheckTask(script.slice(script.lastIndexOf("/") + 1, -3));
}

function isCheckTask(name: string): boolean {
	return name.length <= 100 && CHECK_TASK.test(name);
}
