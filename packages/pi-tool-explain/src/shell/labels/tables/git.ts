import type { Rule } from "../rules.ts";

const QUIET = "-q --quiet";
const DIFF =
	"--no-pager -p -w -b -M -U= --stat? --numstat --shortstat --name-only --name-status --summary --unified? --color? " +
	"--no-color --word-diff? --diff-filter= --no-ext-diff --exit-code --quiet";
const LOG =
	`${DIFF} -# -n= -S= -G= -L= -i -s --oneline --graph --all --decorate? --format? --pretty? --date= --since= --until= ` +
	"--author= --grep= --follow --reverse --merges --no-merges --first-parent --max-count= --abbrev-commit --no-patch";
const COMMIT = `${QUIET} -a -s --all --signoff`;
const PUSH = `${QUIET} -u --set-upstream --tags --follow-tags`;
const GH_API = "-q= -H= -i --jq= --header= --paginate --slurp --silent --include";
const GH_FIELDS = "-f= -F= --field= --raw-field= --input=";
const GH = "-R= -q= --repo= --json= --jq=";
const GH_LIST = `${GH} -L= -s= --limit= --state= --label= --author= --search= --branch= --workflow=`;

/** Git and GitHub. */
export const GIT: Rule[] = [
	{
		command: "git status",
		flags: "--no-pager -s -b -u -uno -uall --short --branch --porcelain? --ignored",
		label: "Show the git status[ of {operands}]",
		example: ["git status src", "Show the git status of src"],
	},
	{
		command: "git diff --check",
		flags: "--no-pager --cached --staged",
		label: "Check the git diff for whitespace errors",
		example: ["git diff --check", "Check the git diff for whitespace errors"],
	},
	{
		command: "git diff --cached|--staged",
		flags: DIFF,
		label: "Show the staged changes[ for {operands}]",
		example: ["git diff --cached src", "Show the staged changes for src"],
	},
	{
		command: "git diff",
		flags: DIFF,
		label: "Show the git diff[ for {operands}]",
		example: ["git diff src", "Show the git diff for src"],
	},
	{
		command: "git log",
		flags: LOG,
		label: "Show the git log[ for {operands}]",
		example: ["git log src", "Show the git log for src"],
	},
	{
		command: "git show",
		flags: `${DIFF} -s --oneline --format? --pretty? --no-patch`,
		label: "Show the last commit",
		example: ["git show", "Show the last commit"],
	},
	{
		command: "git show",
		flags: LOG,
		label: "Show {operands} from git",
		example: ["git show HEAD", "Show HEAD from git"],
	},
	{
		command: "git blame",
		flags: "--no-pager -L= -w",
		label: "Show the git blame of {operands}",
		example: ["git blame cart.py", "Show the git blame of cart.py"],
	},
	{
		command: "git shortlog",
		flags: "--no-pager -s -n -e --all",
		label: "Summarise the commits by author",
		example: ["git shortlog", "Summarise the commits by author"],
	},
	{
		command: "git reflog",
		flags: "--no-pager -# -n=",
		label: "Show the reflog",
		example: ["git reflog", "Show the reflog"],
	},
	{
		command: "git grep",
		flags: "--no-pager -n -i -w -l -c -E -F -P -I -A= -B= -C=",
		label: 'Search git for "{operand}"[ in {operands}]',
		example: ["git grep total src", 'Search git for "total" in src'],
	},
	{
		command: "git ls-files",
		label: "List the files that git tracks[ in {operands}]",
		example: ["git ls-files src", "List the files that git tracks in src"],
	},
	{
		command: "git ls-files -o|--others",
		flags: "--exclude-standard",
		label: "List the untracked files[ in {operands}]",
		example: ["git ls-files -o src", "List the untracked files in src"],
	},
	{
		command: "git ls-tree",
		flags: "-r --name-only",
		label: "List the git tree of {operands}",
		example: ["git ls-tree main", "List the git tree of main"],
	},
	{
		command: "git check-ignore",
		flags: "-v",
		label: "Check whether git ignores {operands}",
		example: ["git check-ignore src", "Check whether git ignores src"],
	},
	{
		command: "git branch --show-current",
		label: "Show the current branch",
		example: ["git branch --show-current", "Show the current branch"],
	},
	{
		command: "git branch",
		flags: "--no-pager -a -r -v --all --list --merged --no-merged --contains= --sort=",
		label: "List the branches",
		example: ["git branch", "List the branches"],
	},
	{
		command: "git tag",
		flags: "--no-pager -l --list --sort=",
		label: "List the tags",
		example: ["git tag", "List the tags"],
	},
	{
		command: "git tag -l|--list",
		flags: "--no-pager --sort=",
		label: 'List the tags matching "{operands}"',
		example: ["git tag -l v1", 'List the tags matching "v1"'],
	},
	{
		command: "git tag",
		flags: "-a -m=",
		label: "Create the tag {operand}",
		example: ["git tag v1", "Create the tag v1"],
	},
	{ command: "git remote", flags: "-v", label: "List the remotes", example: ["git remote", "List the remotes"] },
	{
		command: "git remote get-url",
		label: "Show the URL of {operand}",
		example: ["git remote get-url origin", "Show the URL of origin"],
	},
	{
		command: "git stash list",
		flags: "--no-pager",
		label: "List the stashes",
		example: ["git stash list", "List the stashes"],
	},
	{
		command: "git stash show",
		flags: DIFF,
		label: "Show the stash[ {operand}]",
		example: ["git stash show 1", "Show the stash 1"],
	},
	{
		command: "git stash",
		flags: `${QUIET} -u -m= --include-untracked`,
		label: "Stash the changes",
		example: ["git stash", "Stash the changes"],
	},
	{
		command: "git stash push",
		flags: `${QUIET} -u -m= --include-untracked`,
		label: "Stash the changes[ to {operands}]",
		example: ["git stash push src", "Stash the changes to src"],
	},
	{
		command: "git stash pop|apply",
		flags: QUIET,
		label: "Apply the stash[ {operand}]",
		example: ["git stash pop 1", "Apply the stash 1"],
	},
	{ command: "git worktree list", label: "List the worktrees", example: ["git worktree list", "List the worktrees"] },
	{
		command: "git submodule status",
		label: "Show the status of the submodules",
		example: ["git submodule status", "Show the status of the submodules"],
	},
	{
		command: "git rev-parse --show-toplevel",
		label: "Show the repository's root",
		example: ["git rev-parse --show-toplevel", "Show the repository's root"],
	},
	{
		command: "git rev-parse",
		flags: "--short? --abbrev-ref --verify",
		label: "Resolve {operands} in git",
		example: ["git rev-parse HEAD", "Resolve HEAD in git"],
	},
	{
		command: "git merge-base",
		label: "Find the common ancestor of {operands}",
		example: ["git merge-base main topic", "Find the common ancestor of main and topic"],
	},
	{
		command: "git describe",
		flags: "--tags --always --dirty --abbrev?",
		label: "Describe the current commit by its nearest tag",
		example: ["git describe", "Describe the current commit by its nearest tag"],
	},
	{
		command: "git config -l|--list",
		flags: "--global --local --show-origin",
		label: "List the git settings",
		example: ["git config -l", "List the git settings"],
	},
	{
		command: "git config",
		flags: "--get --global --local",
		label: "Show the git setting {setting}",
		example: ["git config user.name", "Show the git setting user.name"],
	},
	{
		command: "git add -A|--all",
		label: "Stage all changes[ in {paths}]",
		example: ["git add -A src", "Stage all changes in src"],
	},
	{
		command: "git add -u|--update",
		label: "Stage the changes to tracked files[ in {paths}]",
		example: ["git add -u src", "Stage the changes to tracked files in src"],
	},
	{ command: "git add", label: "Stage {paths}", example: ["git add src", "Stage src"] },
	{ command: "git restore --staged", label: "Unstage {paths}", example: ["git restore --staged src", "Unstage src"] },
	{ command: "git mv", label: "Move {path} to {path}", example: ["git mv a.txt b.txt", "Move a.txt to b.txt"] },
	{
		command: "git commit --amend",
		flags: `${COMMIT} -m= --message= --no-edit`,
		label: 'Amend the last commit[ as "{subject}"]',
		example: ["git commit --amend --no-edit", "Amend the last commit"],
	},
	{
		command: "git commit -m=|--message=|-F=",
		flags: COMMIT,
		label: 'Commit "{subject}"',
		example: ["git commit -m 'Fix totals'", 'Commit "Fix totals"'],
	},
	{
		command: "git checkout -b=",
		flags: QUIET,
		label: "Switch to the new branch {-b}[ from {operand}]",
		example: ["git checkout -b topic main", "Switch to the new branch topic from main"],
	},
	{
		command: "git checkout --",
		label: "Discard the changes to {paths}",
		example: ["git checkout -- cart.py", "Discard the changes to cart.py"],
	},
	{
		command: "git checkout * --",
		label: "Restore {operand}'s version of {paths}",
		example: ["git checkout HEAD -- cart.py", "Restore HEAD's version of cart.py"],
	},
	{
		command: "git checkout",
		flags: QUIET,
		label: "Check out {revision}",
		example: ["git checkout ann/totals", "Check out ann/totals"],
	},
	{
		command: "git checkout",
		flags: QUIET,
		label: "Check out {path}",
		example: ["git checkout cart.py", "Check out cart.py"],
	},
	{
		command: "git restore",
		label: "Discard the changes to {paths}",
		example: ["git restore cart.py", "Discard the changes to cart.py"],
	},
	{
		command: "git rm",
		flags: "-r -f -q",
		label: "Delete {paths} with git",
		example: ["git rm cart.py", "Delete cart.py with git"],
	},
	{
		command: "git reset --soft",
		label: "Reset to {revision}, keeping the changes",
		example: ["git reset --soft HEAD~1", "Reset to HEAD~1, keeping the changes"],
	},
	{
		command: "git reset HEAD",
		flags: QUIET,
		label: "Unstage {paths}",
		example: ["git reset HEAD cart.py", "Unstage cart.py"],
	},
	{
		command: "git reset --hard",
		flags: QUIET,
		label: "Discard all changes[ and reset to {operand}]",
		example: ["git reset --hard origin/main", "Discard all changes and reset to origin/main"],
	},
	{
		command: "git merge",
		flags: `${QUIET} -m= --no-edit --no-ff --ff-only`,
		label: "Merge {operands}",
		example: ["git merge topic", "Merge topic"],
	},
	{
		command: "git rebase --continue",
		label: "Continue the rebase",
		example: ["git rebase --continue", "Continue the rebase"],
	},
	{ command: "git rebase --abort", label: "Abort the rebase", example: ["git rebase --abort", "Abort the rebase"] },
	{
		command: "git rebase",
		flags: `${QUIET} --autostash`,
		label: "Rebase onto {operand}",
		example: ["git rebase main", "Rebase onto main"],
	},
	{
		command: "git cherry-pick",
		flags: "-x",
		label: "Cherry-pick {operands}",
		example: ["git cherry-pick 1a2b3c4", "Cherry-pick 1a2b3c4"],
	},
	{
		command: "git branch -d|-D|--delete",
		label: "Delete the branch {operands}",
		example: ["git branch -D topic", "Delete the branch topic"],
	},
	{
		command: "git push -n|--dry-run",
		flags: `${PUSH} -f --force`,
		label: "Dry-run a push[ to {operand}][ ({refs})]",
		example: ["git push --dry-run", "Dry-run a push"],
	},
	{
		command: "git push -f|--force|--force-with-lease?",
		flags: PUSH,
		label: "Force-push[ to {operand}][ ({refs})]",
		example: ["git push --force-with-lease origin topic", "Force-push to origin (topic)"],
	},
	{
		command: "git push",
		flags: PUSH,
		label: "Push[ to {operand}][ ({refs})]",
		example: ["git push -u origin topic", "Push to origin (topic)"],
	},
	{
		command: "git switch -c=",
		flags: QUIET,
		label: "Switch to the new branch {-c}[ from {operand}]",
		example: ["git switch -c topic main", "Switch to the new branch topic from main"],
	},
	{
		command: "git switch",
		flags: QUIET,
		label: "Switch to the branch {operand}",
		example: ["git switch main", "Switch to the branch main"],
	},
	{
		command: "git fetch",
		flags: `${QUIET} --all --tags`,
		label: "Fetch[ from {operand}][ ({operands})] with git",
		example: ["git fetch origin main", "Fetch from origin (main) with git"],
	},
	{
		command: "git pull",
		flags: `${QUIET} --ff-only`,
		label: "Pull[ from {operand}][ ({operands})] with git",
		example: ["git pull origin main", "Pull from origin (main) with git"],
	},
	{
		command: "git clone",
		flags: `${QUIET} -b= --branch= --depth= --recursive`,
		label: "Clone {operand}[ into {path}]",
		example: ["git clone ../shop shop", "Clone ../shop into shop"],
	},
	{
		command: "git init",
		flags: `${QUIET} -b=`,
		label: "Create a git repository[ in {path}]",
		example: ["git init shop", "Create a git repository in shop"],
	},
	{
		command: "gh pr view",
		flags: `${GH} -c --comments`,
		label: "Show the pull request[ {operand}]",
		example: ["gh pr view 12", "Show the pull request 12"],
	},
	{
		command: "gh pr diff",
		flags: `${GH} --name-only`,
		label: "Show the diff of the pull request[ {operand}]",
		example: ["gh pr diff 12", "Show the diff of the pull request 12"],
	},
	{
		command: "gh pr checks",
		flags: `${GH} --watch`,
		label: "Show the checks of the pull request[ {operand}]",
		example: ["gh pr checks 12", "Show the checks of the pull request 12"],
	},
	{
		command: "gh pr create -t=|--title=",
		flags: "-b= -B= -H= -F= -d --body= --body-file= --base= --head= --draft --label= --repo=",
		label: 'Open the pull request "{-t|--title}"',
		example: ["gh pr create --title 'Fix totals' --body Done", 'Open the pull request "Fix totals"'],
	},
	{ command: "gh pr list", flags: GH_LIST, label: "List pull requests", example: ["gh pr list", "List pull requests"] },
	{
		command: "gh issue view",
		flags: `${GH} -c --comments`,
		label: "Show the issue {operand}",
		example: ["gh issue view 12", "Show the issue 12"],
	},
	{ command: "gh issue list", flags: GH_LIST, label: "List issues", example: ["gh issue list", "List issues"] },
	{
		command: "gh run view",
		flags: `${GH} --log --log-failed --job=`,
		label: "Show the workflow run[ {operand}]",
		example: ["gh run view 12", "Show the workflow run 12"],
	},
	{
		command: "gh run list",
		flags: GH_LIST,
		label: "List workflow runs",
		example: ["gh run list", "List workflow runs"],
	},
	{
		command: "gh api graphql",
		flags: `${GH_API} ${GH_FIELDS}`,
		label: "Send a GraphQL request to GitHub",
		example: ["gh api graphql -f query='{viewer{login}}'", "Send a GraphQL request to GitHub"],
	},
	{
		command: "gh api -X=|--method=",
		flags: `${GH_API} ${GH_FIELDS}`,
		label: "Send {-X|--method} to {operand} on GitHub",
		example: ["gh api -X PATCH repos/ann/shop -f name=store", "Send PATCH to repos/ann/shop on GitHub"],
	},
	{
		command: "gh api -f=|-F=|--field=|--raw-field=|--input=",
		flags: GH_API,
		label: "Send POST to {operand} on GitHub",
		example: ["gh api repos/ann/shop/issues -f title=Totals", "Send POST to repos/ann/shop/issues on GitHub"],
	},
	{
		command: "gh api",
		flags: GH_API,
		label: "Get {operand} from GitHub",
		example: [
			"gh api repos/ann/shop/pulls/12/comments --jq '.[].body'",
			"Get repos/ann/shop/pulls/12/comments from GitHub",
		],
	},
	{
		command: "gh auth status",
		label: "Show the GitHub login status",
		example: ["gh auth status", "Show the GitHub login status"],
	},
];
