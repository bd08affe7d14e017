import { expect, test } from "vitest";
import { rewriteBy } from "../../src/shell/rewrites.ts";
import { analyse } from "./analyse.ts";

test.each([
	["eslint --fix .", "fixes"],
	["biome check --write", "fixes"],
	["rubocop -A", "fixes"],
	["rubocop --auto-correct", "fixes"],
	["npm run check:fix", "fixes"],
	["./scripts/lint-fix.sh", "fixes"],
	["./gradlew spotlessApply test", "fixes"],
	["pre-commit run --all-files", "fixes"],
	["bazel test //... --test_env=UPDATE_SNAPSHOTS=1", "updates"],
	["npx jest -u", "updates"],
	["jest --updateSnapshot", "updates"],
	["npm test -- -u", "updates"],
	["pytest --snapshot-update", "updates"],
	["pytest --inline-snapshot=create,fix", "updates"],
	["eslint --suppress-all", "updates"],
	["go test ./... -update", "updates"],
	["go vet -mod=mod ./...", "updates"],
	["mvn test -DupdateSnapshots=true", "updates"],
	["UPDATE_EXPECT=1 cargo test", "updates"],
	["env TRYBUILD=overwrite cargo test", "updates"],
	["make test UPDATE=1", "updates"],
	["make generate test", "updates"],
	["make test fix", "unchecked"],
	["tox -e format", "unchecked"],
	["phpstan --generate-baseline", "unchecked"],
	["eslint --fix-dry-run --format json .", undefined],
	["ruff check --no-fix --show-fixes", undefined],
	["ruff check --fix --diff", undefined],
	["INSTA_UPDATE=no cargo test", undefined],
	["npm run format:check", undefined],
	["pytest -k update tests/test_write.py", undefined],
	["mvn test -pl update-service", undefined],
	["pytest --inline-snapshot=report", undefined],
	["mocha --grep=update", undefined],
	["./gradlew test --tests UpdateUserTest", undefined],
	["go test -mod=readonly ./...", undefined],
])("what %j rewrites: %s", (command, rewrite) => {
	expect(analyse(command).steps.map(rewriteBy)).toEqual([rewrite]);
});
