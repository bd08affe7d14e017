import type { Rule } from "../rules.ts";

const QUIET = "-q --quiet";
const DIFF =
	"--no-pager -p -w -b -M -U= --stat? --numstat --shortstat --name-only --name-status --summary --unified? --color? " +
	"--no-color --word-diff? --diff-filter= --no-ext-diff --exit-code --quiet";
const LOG =
	`${DIFF} -# -n= -S= -G= -L= -i -s --oneline --graph --all --decorate? --format? --pretty? --date= --since= --until= ` +
	"--author= --grep= --follow --reverse --merges --no-merges --first-parent --max-count= --abbrev-commit --no-patch";
const GH = "-R= -q= --repo= --json= --jq=";
const GH_LIST = `${GH} -L= -s= --limit= --state= --label= --author= --search= --branch= --workflow=`;

/** Git and GitHub. Nothing here discards work or pushes it. */
export const GIT: Rule[] = [
	[
		"git status",
		"Show the git status[ of {all}]",
		"--no-pager -s -b -u -uno -uall --short --branch --porcelain? --ignored",
	],
	["git diff --check", "Check the git diff for whitespace errors", "--no-pager --cached --staged"],
	["git diff --cached|--staged", "Show the staged changes[ for {all}]", DIFF],
	["git diff", "Show the git diff[ for {all}]", DIFF],
	["git log", "Show the git log[ for {all}]", LOG],
	["git show", "Show the last commit", `${DIFF} -s --oneline --format? --pretty? --no-patch`],
	["git show", "Show {all} from git", LOG],
	["git blame", "Show who last changed the lines of {all}", "--no-pager -L= -w"],
	["git shortlog", "Summarise the commits by author", "--no-pager -s -n -e --all"],
	["git reflog", "Show the reflog", "--no-pager -# -n="],
	["git grep", 'Search git for "{one}"[ in {all}]', "--no-pager -n -i -w -l -c -E -F -P -I -A= -B= -C="],
	["git ls-files", "List the files that git tracks[ in {all}]"],
	["git ls-files -o|--others", "List the untracked files[ in {all}]", "--exclude-standard"],
	["git ls-tree", "List the git tree of {all}", "-r --name-only"],
	["git check-ignore", "Check whether git ignores {all}", "-v"],
	["git branch --show-current", "Show the current branch"],
	["git branch", "List the branches", "--no-pager -a -r -v --all --list --merged --no-merged --contains= --sort="],
	["git tag", "List the tags", "--no-pager -l --list --sort="],
	["git tag -l|--list", 'List the tags matching "{all}"', "--no-pager --sort="],
	["git tag", "Create the tag {one}", "-a -m="],
	["git remote", "List the remotes", "-v"],
	["git remote get-url", "Show the URL of {one}"],
	["git stash list", "List the stashes", "--no-pager"],
	["git stash show", "Show the stash[ {one}]", DIFF],
	["git stash", "Stash the changes", `${QUIET} -u -m= --include-untracked`],
	["git stash push", "Stash the changes[ to {all}]", `${QUIET} -u -m= --include-untracked`],
	["git stash pop|apply", "Apply the stash[ {one}]", QUIET],
	["git worktree list", "List the worktrees"],
	["git submodule status", "Show the status of the submodules"],
	["git rev-parse --show-toplevel", "Show the repository's root"],
	["git rev-parse", "Resolve {all} in git", "--short? --abbrev-ref --verify"],
	["git merge-base", "Find the common ancestor of {all}"],
	["git describe", "Name the current commit after a tag", "--tags --always --dirty --abbrev?"],
	["git config -l|--list", "List the git settings", "--global --local --show-origin"],
	["git config", "Show the git setting {setting}", "--get --global --local"],
	["git add -A|--all", "Stage all changes[ in {paths}]"],
	["git add -u|--update", "Stage the changes to tracked files[ in {paths}]"],
	["git add", "Stage {paths}"],
	["git restore --staged", "Unstage {paths}"],
	["git mv", "Move {path} to {path}"],
	["git commit -m=|--message=", 'Commit "{-m|--message}"', `${QUIET} -a -s --all --signoff`],
	["git checkout -b=", "Create and switch to the branch {-b}[ from {one}]", QUIET],
	["git switch -c=", "Create and switch to the branch {-c}[ from {one}]", QUIET],
	["git switch", "Switch to the branch {one}", QUIET],
	["git fetch", "Fetch[ from {one}][ ({all})] with git", `${QUIET} --all --tags`],
	["git pull", "Pull[ from {one}][ ({all})] with git", `${QUIET} --ff-only`],
	["git clone", "Clone {one}[ into {path}]", `${QUIET} -b= --branch= --depth= --recursive`],
	["git init", "Create a git repository[ in {path}]", `${QUIET} -b=`],
	["gh pr view", "Show the pull request[ {one}]", `${GH} -c --comments`],
	["gh pr diff", "Show the diff of the pull request[ {one}]", `${GH} --name-only`],
	["gh pr checks", "Show the checks of the pull request[ {one}]", `${GH} --watch`],
	["gh pr list", "List pull requests", GH_LIST],
	["gh issue view", "Show the issue {one}", `${GH} -c --comments`],
	["gh issue list", "List issues", GH_LIST],
	["gh run view", "Show the workflow run[ {one}]", `${GH} --log --log-failed --job=`],
	["gh run list", "List workflow runs", GH_LIST],
	["gh auth status", "Show the GitHub login status"],
];
