/** Recognises programs that rewrite files, and the flags that stop a program from changing anything. */
import { hasFlag, type Invocation, JS_PACKAGE_MANAGERS, patterns, scriptName, setOf } from "./patterns.ts";

export const IN_PLACE_EDITORS = patterns([
	"sed|gsed|perl|ruby|yq -i|--in-place|--inplace",
	"sed -I",
	"sd * * *",
	"sponge|ed|ex|patch|dos2unix|unix2dos",
	"ast-grep|sg -U|--update-all",
]);

/** Programs and scripts that tidy files. The checks that can do so are in rewrites.ts. */
export const FORMATTERS = patterns([
	"black|isort|rustfmt",
	"cargo|go|terraform|tofu|deno|dprint fmt|fix",
	"ruff|dotnet|mix|dart format",
	"clang-format|autopep8|yapf -i|--in-place",
	"prettier|gofmt|gofumpt|goimports|shfmt -w|--write",
	"biome format|migrate --fix|--write",
	"npm|pnpm|yarn|bun --fix|--write|--apply",
	"golangci-lint fmt",
	"ruff --fix-only|--add-noqa",
]);
const FORMAT_TASKS = setOf("format fmt fix");
const CHECK_ONLY_FLAGS = setOf("--check -check --check-only --diff --verify-no-changes --check-formatted");

const DRY_RUN_FLAGS = setOf("--dry-run --dryrun --dry-run=client --dry-run=server --dry-run=true --help");
const DRY_RUNS = patterns([
	"git clean|push|rm|mv|prune -n",
	"git apply --check",
	"rsync|make|rake|rclone -n",
	"go clean -n",
	"cargo publish -n",
	"gradle|gradlew -m",
]);
/** A program that does not know `--dry-run` may ignore it, or take it for the name of a file. */
const HONOURS_DRY_RUN = setOf(
	"git npm pnpm yarn bun cargo uv poetry hatch deno jsr lerna semantic-release release-it wrangler firebase make",
	"rake gradle gradlew rsync rclone patch kubectl helm aws docker docker-compose podman clang-format",
);

export function rewritesInPlace(invocation: Invocation): boolean {
	const { program, args, operands } = invocation;
	if (program === "sort") return hasFlag(invocation, "-o") && new Set(operands).size < operands.length;
	if (program === "awk" || program === "gawk") return args.includes("inplace") || args.includes("-iinplace");
	return IN_PLACE_EDITORS.matches(invocation);
}

export function isFormatting(invocation: Invocation): boolean {
	const isFormatTask = JS_PACKAGE_MANAGERS.has(invocation.program) && FORMAT_TASKS.has(scriptName(invocation));
	return (FORMATTERS.matches(invocation) || isFormatTask) && !onlyReports(invocation);
}

export function onlyReports({ args }: Invocation): boolean {
	return args.some((arg) => CHECK_ONLY_FLAGS.has(arg));
}

export function isDryRun(invocation: Invocation): boolean {
	const { program, args, operands } = invocation;
	// A project's own script runs whatever flags it is given.
	const runsScript = operands.includes("run") || !operands.some((word) => word.endsWith("publish"));
	if (JS_PACKAGE_MANAGERS.has(program) && runsScript) return false;
	// Flags that follow a recipe of just are the recipe's own.
	if (program === "just") return args[0] === "-n" || args[0] === "--dry-run";
	const own = { ...invocation, args: args.includes("--") ? args.slice(0, args.indexOf("--")) : args };
	return DRY_RUNS.matches(own) || (HONOURS_DRY_RUN.has(program) && own.args.some((arg) => DRY_RUN_FLAGS.has(arg)));
}
