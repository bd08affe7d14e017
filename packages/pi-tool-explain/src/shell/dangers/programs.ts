import { type Invocation, patterns, scriptName, setOf } from "../patterns.ts";

const DANGERS = patterns([
	// Deletes
	"rm|rmdir|unlink|shred|truncate|rimraf|trash|del-cli|wipefs|mkfs|dropdb",
	"find -delete",
	"rsync --del|--delete|--delete-before|--delete-after|--delete-during|--delete-excluded|--remove-source-files",
	"tar --remove-files",
	"crontab -r",
	"cargo|go|dotnet|make clean|distclean",
	"docker|podman|docker-compose rm|rmi",
	"docker|podman container|image|volume|network|system|builder|buildx|compose rm|remove|prune",
	"docker|podman compose down -v|--volumes|--rmi",
	"docker-compose down -v|--volumes|--rmi",
	"kubectl delete",
	"helm uninstall|delete",
	"terraform|tofu|pulumi|cdk destroy",
	"aws s3 rm|rb",
	"aws s3 sync --delete",
	"gsutil rm|rb",
	"gcloud storage rm",
	"rclone delete|deletefile|purge|sync|move",
	"gh * delete",
	"gh pr close -d|--delete-branch",
	"svn|hg delete|rm|remove|revert|purge",
	"redis-cli flushall|flushdb|del|FLUSHALL|FLUSHDB|DEL",
	"prisma migrate reset",
	"python|python3 manage.py flush",
	"manage.py|django-admin flush",
	"dotnet ef database drop",
	"cp /dev/null",
	// Rewrites in place
	"sed|gsed|perl|ruby|yq|clang-format -i|--in-place|--inplace",
	"sed -I",
	"sd * * *",
	"sponge|ed|ex|patch|dos2unix|unix2dos",
	"prettier|gofmt|gofumpt|goimports|shfmt -w|--write",
	"eslint|biome|ruff|oxlint|stylelint|golangci-lint|cargo|npm|pnpm|yarn|bun --fix|--write|--apply",
	"rubocop -a|-A|--autocorrect|--autocorrect-all",
	"ast-grep|sg -U|--update-all",
	"cargo|go fix",
	// Discards git work
	"jj abandon|restore",
	"git rm|clean|filter-branch|filter-repo|rebase|prune",
	"git reset --hard|--merge|--keep",
	"git switch -f|-C|--force|--discard-changes|--force-create",
	"git checkout -f|-B|--force|--",
	"git apply -R|--reverse",
	"git checkout-index|read-tree -f|-u|--force",
	"git restore -W|--worktree",
	"git stash drop|clear",
	"git branch -d|-D|-M|-f|--delete|--force",
	"git tag|update-ref -d|-f|--delete|--force",
	"git commit --amend",
	"git merge|cherry-pick|revert|am --abort",
	"git worktree remove",
	"git reflog expire|delete",
	"git gc --prune",
	"git submodule deinit",
	// Pushes and publishes
	"git|docker|podman|docker-compose|helm|gem|nuget|hg push",
	"git subtree|lfs push",
	"docker|podman image|compose|manifest push",
	"docker|podman --push",
	"npm|pnpm|yarn|bun|lerna|changeset|cargo|poetry|uv|hatch|flit|pdm|deno|jsr|vsce|wrangler publish|unpublish|yank",
	"yarn npm publish",
	"yarn workspace * npm publish",
	"vercel --prod",
	"dotnet nuget push",
	"twine upload",
	"semantic-release|release-it",
	"goreleaser release",
	"gh release create|upload",
	"gh pr merge|create",
	"terraform|tofu|kubectl apply",
	"wrangler|vercel|netlify|fly|flyctl|firebase|cdk|serverless deploy",
	// Runs as another user
	"sudo|sudoedit|doas|su|pkexec",
]);

const FORMATTERS = patterns(["black|isort|rustfmt", "cargo|go|terraform|deno fmt", "ruff|dotnet|mix|dart format"]);
const DANGEROUS_TASK = /^(?:.*:)?(?:clean$|(?<=db:)(?:drop|reset)|publish(?!ToMavenLocal)|deploy|release(?![\w-]))/;
const BRANCH =
	/^(main|master|trunk|dev|develop|v\d+(\.(\d+|x))+|(feat|feature|fix|bugfix|hotfix|chore|origin)\/[\w-]+)$/;
/** A call that deletes files, in Python, Node, Ruby or PHP. */
const DELETING_CALL = /\b(rmtree|os\.remove(dirs)?|(unlink|rmdir|rm)(Sync)?|rm_r?f|rm_r|File\.delete)\(/;
export const DATABASE_CLIENTS = setOf("psql mysql mariadb sqlite3 duckdb mongosh");

/** Whether this program, leaving aside any that it runs, destroys something, publishes it or runs as root. */
export function isDangerous(invocation: Invocation): boolean {
	if (DANGERS.matches(invocation)) return true;
	const { program, args, operands } = invocation;
	const has = (pattern: RegExp): boolean => args.some((arg) => pattern.test(arg));
	if (FORMATTERS.matches(invocation)) return !has(/^-(-?check|-check-only|-diff|-verify-no-changes|-check-formatted)$/);
	if (/^(npm|pnpm|yarn|bun)$/.test(program)) return DANGEROUS_TASK.test(scriptName(invocation));
	if (/^(make|just|rake|rails|mvnw?|gradlew?)$/.test(program))
		return operands.some((task) => DANGEROUS_TASK.test(task));
	if (DATABASE_CLIENTS.has(program)) return args.some(dropsData);
	switch (program) {
		case "git":
			if (operands[0] === "restore") return !has(/^(--staged|-S)$/);
			// `git checkout src` discards changes if src is a path, and only the repository knows whether it is.
			return operands[0] === "checkout" && !has(/^-b$/) && !BRANCH.test(operands.slice(1).join(" "));
		case "dd":
			return has(/^of=(?!\/dev\/null$)/);
		case "sort":
			return has(/^-\w*o$/) && new Set(operands).size < operands.length;
		case "awk":
		case "gawk":
			return has(/^(-i)?inplace$/);
		case "curl":
		case "gh":
			return has(/^(-X|--request=)?DELETE$/);
		case "aws":
		case "az":
		case "gcloud":
			return has(/^(delete|terminate)(-|$)/);
		default:
			return program.startsWith("mkfs.");
	}
}

export function dropsData(sql: string): boolean {
	return /\b(drop\s+(table|database|schema)|delete\s+from|truncate|drop(Database)?(?=\(\))|deleteMany)\b/i.test(sql);
}

export function deletingStatements(code: string): string[] {
	return code
		.split("\n")
		.flatMap((line) => (/^\s*(#|\/\/)/.test(line) ? [] : line.split(";")))
		.flatMap((statement) => (DELETING_CALL.test(statement) ? statement.trim() : []));
}
