/** The programs, subcommands and flags that are dangerous. What is routine is left out, so that a warning gets read. */
import { isDryRun, rewritesInPlace } from "../edits.ts";
import { hasFlag, type Invocation, JS_PACKAGE_MANAGERS, patterns, scriptName, setOf } from "../patterns.ts";
import { isRevision } from "../revisions.ts";

export const DANGERS = patterns([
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
	// Discards git work
	"jj abandon|restore",
	"git rm|clean|filter-branch|filter-repo|rebase|prune",
	"git reset --hard|--merge|--keep",
	"git switch -f|-C|--force|--discard-changes|--force-create",
	"git checkout -f|-B|-p|--force|--patch|--ours|--theirs|--",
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

const TASK_RUNNERS = setOf("make just task mise rake rails mvn mvnw gradle gradlew");
const CLOUD_CLIENTS = setOf("aws az gcloud");
const DELETE_METHODS = setOf("DELETE -XDELETE --request=DELETE --method=DELETE");
/** A call that deletes files, in Python, Node, Ruby or PHP. */
const DELETING_CALL = /\b(rmtree|os\.remove(dirs)?|(unlink|rmdir|rm)(Sync)?|rm_r?f|rm_r|File\.delete)\(/;
export const DATABASE_CLIENTS = setOf("psql mysql mariadb sqlite3 duckdb mongosh");

/** Whether this program, leaving aside any that it runs, destroys something, publishes it or runs as root. */
export function isDangerous(invocation: Invocation): boolean {
	const isListed = DANGERS.matches(invocation) || rewritesInPlace(invocation) || hasDangerousArguments(invocation);
	return isListed && !isDryRun(invocation);
}

function hasDangerousArguments(invocation: Invocation): boolean {
	const { program, args, operands } = invocation;
	if (JS_PACKAGE_MANAGERS.has(program)) return isDangerousTask(scriptName(invocation));
	if (TASK_RUNNERS.has(program)) return operands.some(isDangerousTask);
	if (DATABASE_CLIENTS.has(program)) return args.some(dropsData);
	if (CLOUD_CLIENTS.has(program)) return args.some((arg) => /^(delete|terminate)(-|$)/.test(arg));
	switch (program) {
		case "git":
			return discardsChanges(invocation);
		case "dd":
			return args.some((arg) => arg.startsWith("of=") && arg !== "of=/dev/null");
		case "curl":
		case "gh":
			return args.some((arg) => DELETE_METHODS.has(arg));
		default:
			return program.startsWith("mkfs.");
	}
}

function discardsChanges(git: Invocation): boolean {
	const [subcommand, ...targets] = git.operands;
	if (subcommand === "restore") return !hasFlag(git, "--staged", "-S");
	if (subcommand !== "checkout" || hasFlag(git, "-b", "--orphan", "--detach", "--track", "-t")) return false;
	return targets.length > 1 || !targets.every(isRevision);
}

/** Judges a project's script or target by its name, as in `db:drop` or `:app:publishPlugin`. */
function isDangerousTask(task: string): boolean {
	const words = task.split(":");
	if (task.includes("=") || /\bdry/i.test(task)) return false;
	return words.some((word, index) => {
		if (words[index - 1] === "db" && (word.startsWith("drop") || word.startsWith("reset"))) return true;
		if (word === "clean") return index === words.length - 1;
		return (
			word === "release" || word.startsWith("deploy") || (word.startsWith("publish") && word !== "publishToMavenLocal")
		);
	});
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
