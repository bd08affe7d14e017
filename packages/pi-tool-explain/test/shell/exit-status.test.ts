import { expect, test } from "vitest";
import { isCheck } from "../../src/shell/checks.ts";
import { analyse } from "./analyse.ts";

const exitOneMeansNoMatches = (command: string) => analyse(command).exitOneMeans === "no-matches";
const hidesCheckStatus = (command: string) => analyse(command).steps.some((step) => step.hidden && isCheck(step));

test.each([
	["rg nope src", true],
	["grep -rn nope . 2>/dev/null", true],
	["cd src && git grep nope", true],
	["cat f | grep nope", true],
	["npm run check 2>&1 | grep 'error TS'", true],
	["false; timeout 5 rg nope", true],
	["grep a f && echo found", true],
	["grep a f || grep b f", true],
	["(cd src && rg nope)", true],
	["false", false],
	["test -f x && grep y x", false],
	["cd x 2>/dev/null && grep y f", false],
	["grep -q a f && ./run", false],
	["grep a f || false", false],
	["grep a f; false", false],
	["grep a f | ./run", false],
	["! grep a f", false],
	["ls | xargs grep a", false],
	["set -e; false; grep a f", false],
	["[ -f x ] || exit 1; grep a x", false],
	["diff -q a b >/dev/null", false],
	["echo grep", false],
	["grep 'a", false],
	["", false],
])("exit 1 of %j means no matches: %s", (command, expected) => expect(exitOneMeansNoMatches(command)).toBe(expected));

test.each([
	["npm run check 2>&1 | tail", true],
	["cd web && npx tsc --noEmit | head -5 && ls", true],
	["pnpm --filter api test:unit || true", true],
	["cargo build; echo done", true],
	["uv run python -m pytest -q | tail -3", true],
	["go vet ./... 2>&1 | head", true],
	["./gradlew test | tail", true],
	["make -j 4 2>&1 | tail", true],
	["./scripts/run-tests.sh | tail", true],
	["docker compose exec web pytest | tail", true],
	["(cd a && cargo test) 2>&1 | tail", true],
	["for p in a b; do go test ./$p; done", true],
	['echo "$(mypy .)"', true],
	["bash -c 'cargo test | tail'", true],
	["bash -lc 'cargo test' | tail", true],
	["mise run test 2>&1 | tail", true],
	["rtk cargo test | tail", true],
	['out=$(pytest); echo "$out"', true],
	["set -e; set +e; pytest; ls", true],
	["bash -eo pipefail -c 'pytest | tail; ls'", false],
	["npm test", false],
	["bash -c 'npm test'", false],
	["ls | head; npm test && echo ok", false],
	["npm test || exit 1", false],
	["set -euo pipefail; npm test | tail; ls", false],
	["cat build.log | tail", false],
	["grep -rn error src | head", false],
	["rg 'cargo test' docs || true", false],
	["npm view test | head", false],
	["cargo build --help | head", false],
	["git log | head", false],
])("%j hides a check's status: %s", (command, expected) => expect(hidesCheckStatus(command)).toBe(expected));

test.each([
	["diff -u a b", "differences"],
	["cd a && git diff --exit-code", "differences"],
	["cmp -s a b", "differences"],
	["grep -c x f", "no-matches"],
	["which a || command -v b", "not-found"],
	["test -f a && cat a", "not-found"],
	["[ -d a ]", "not-found"],
	["[[ -e a ]]", "not-found"],
	["[ a = b ]", "false"],
	["[ ! -f a ]", "false"],
	["git diff", undefined],
	["diff a b && grep x a", undefined],
	["pytest && diff a b", undefined],
	["diff a b | ./run", undefined],
	["set -o pipefail; pytest | grep x", undefined],
])("exit 1 of %j means %s", (command, meaning) => expect(analyse(command).exitOneMeans).toBe(meaning));

test.each([
	["timeout 5 ./run", true],
	["cd a && timeout 5 bash -c './run | tail'", true],
	["echo timeout", false],
])("%j runs under timeout: %s", (command, expected) => expect(analyse(command).underTimeout).toBe(expected));
