/** Finds the programs that a simple command runs: `sudo xargs rm` runs sudo, xargs and rm. */
import { CHECKS, isCheckScript } from "./checks.ts";
import { DANGERS } from "./dangers/programs.ts";
import { FORMATTERS, IN_PLACE_EDITORS } from "./edits.ts";
import { hasFlag, type Invocation, isPython, JS_PACKAGE_MANAGERS, patterns, SHELLS, setOf } from "./patterns.ts";

/** Flags that take the next word, where that word would otherwise pass for a subcommand or a wrapped program. */
const VALUE_FLAGS = flagsByProgram({
	"sudo doas": "-u -g -h -p -C -D -R -T -U --user --group",
	env: "-u -C --unset --chdir",
	"timeout gtimeout": "-s -k --signal --kill-after",
	"nice ionice watch stdbuf time exec": "-n -c -i -o -e -f -a",
	"sh bash zsh": "-o -eo -euo",
	flock: "-w -E",
	xargs: "-I -J -n -P -L -d -a -E -s --max-args --max-procs --delimiter --arg-file",
	parallel: "-j -n -N -I --jobs",
	ssh: "-i -p -o -l -F -J -L -R",
	git: "-C -c --git-dir --work-tree",
	"npm npx pnpm pnpx yarn bun bunx": "-p -C -F --workspace --package --prefix --filter --dir --cwd --registry",
	"uv uvx poetry pipx conda": "-p -n --with --from --python --project --directory --group --extra --package",
	"docker podman docker-compose":
		"-f -p -H -e -u -w -v --file --context --profile --project-name --env --env-file --user --workdir --volume " +
		"--name --network --platform --entrypoint --label --mount --add-host --ulimit",
	"kubectl helm": "-n -c --namespace --context --kube-context --kubeconfig --container",
	"aws gcloud": "--profile --region --project --endpoint-url",
	"make just": "-C -f",
	"gradle gradlew": "--tests",
	"mvn mvnw": "-pl --projects",
	python: "-W -X",
	"node tsx": "-r --require --import --loader",
	gh: "-R --repo",
	"redis-cli": "-a -h -p -n -u --user --pass",
});

/** Programs that run the command after them. `*` stands for an operand of their own, such as a duration. */
const WRAPPERS = patterns([
	"sudo|doas|env|command|builtin|exec|time|nice|ionice|nohup|setsid|stdbuf|watch|xargs|parallel|busybox|xvfb-run",
	"npx|pnpx|bunx|uvx|corepack|cross-env|dotenv|strace|caffeinate|wsl",
	"mise|asdf|rbenv|pyenv exec|x",
	"direnv|aws-vault exec *",
	"op|doppler run",
	"nix develop",
	"git submodule|bisect foreach|run",
	"timeout|gtimeout|flock|chroot|ssh *",
	"npm|pnpm|yarn|bun|bundle|lerna|nx exec|dlx|x",
	"uv tool run",
	"rustup run *",
	"uv|poetry|pipenv|pdm|hatch|pipx|conda run",
	"docker|podman|docker-compose|kubectl exec|run *",
	"docker|podman compose exec|run *",
]);
const EXEC_FLAGS = setOf("-exec -execdir -ok -okdir -x -X --exec --exec-batch");

/** Programs that run a command on another machine or in a container. */
export const REMOTE_RUNNERS = setOf("ssh docker podman docker-compose kubectl");

/** Programs that are recognised when an unknown one is given their name. */
const KNOWN_PROGRAMS = new Set([
	...[DANGERS, CHECKS, WRAPPERS, FORMATTERS, IN_PLACE_EDITORS].flatMap(({ programs }) => programs),
	...SHELLS,
	...setOf("grep rg ls cat find curl wget dd awk psql mysql sqlite3 make just"),
]);
/** As an argument, these names are far more often ordinary words: `bump2version patch`. */
const ORDINARY_WORDS = setOf("patch ed ex sd sg su env command exec time watch next op script trash unlink truncate");
/** Programs whose arguments are never a command, besides the known ones. */
const TAKES_NO_COMMAND = setOf(
	"echo printf man info help tldr which whereis type hash alias export test [ [[ cd mkdir touch mv ln chmod",
	"head tail wc sort diff jq tee fd ag ack egrep fgrep pgrep pkill killall apt apt-get apt-cache apk brew dnf yum dpkg pip pip3",
);
/** Words that may stand between a wrapper and its command: `rtk proxy rm a`. */
const RUN_WORDS = setOf("run exec x proxy");
/** In `pnpm rm lodash`, rm is the package manager's own. */
const PACKAGE_MANAGER_COMMANDS = setOf("rm add remove install why");
const MAX_WORDS_BEFORE_COMMAND = 12;

export const MAX_WRAPPERS = 12;

/** The command itself, then each command that it runs in turn. So the last one does the work. */
export function invocationsOf(words: string[], depth = 0): Invocation[] {
	if (words.length === 0 || depth > MAX_WRAPPERS) return [];
	const { invocation, positions } = readWords(words);
	const wrapped = wrappedCommands(invocation, positions);
	return [invocation, ...wrapped.flatMap((command) => invocationsOf(withoutAssignments(command), depth + 1))];
}

/** `positions` are those of the operands among the arguments. */
function readWords([first = "", ...args]: string[]): { invocation: Invocation; positions: number[] } {
	const name = first.slice(first.lastIndexOf("/") + 1).replace(/\.exe$|@[\w.^~-]*$/, "");
	const program = isCheckScript(first) ? first : name;
	const takesValue = VALUE_FLAGS.get(isPython(program) ? "python" : program) ?? [];
	const positions = [...args.keys()].filter((index) => {
		const previous = args[index - 1] ?? "";
		// npm's -w names a workspace, while pnpm's takes no value.
		const isValue = takesValue.includes(previous) || (program === "npm" && previous === "-w");
		return !isValue && !/^[-+]/.test(args[index] ?? "");
	});
	return { invocation: { program, args, operands: positions.map((position) => args[position] ?? "") }, positions };
}

/** A wrapped command may open with variables, as in `env A=1 rm a`. Anywhere else, `A=1` is an ordinary operand. */
function withoutAssignments(words: string[]): string[] {
	const start = words.findIndex((word) => word !== "--" && !/^\w+=/.test(word));
	return start < 0 ? [] : words.slice(start);
}

function wrappedCommands(invocation: Invocation, positions: number[]): string[][] {
	const { program, args } = invocation;
	if (program === "find" || program === "fd") return execClauses(args);
	if (isPython(program) && args[0] === "-m") return [args.slice(1)];
	// A variable in front of a command is often empty, as in `$SUDO rm a`.
	if (/^\$\{?\w+\}?$/.test(program) && !args[0]?.startsWith("$")) return [args];
	if (program === "command" && (args[0] === "-v" || args[0] === "-V")) return [];
	const ownWords = WRAPPERS.matchLength(invocation);
	const start = ownWords === undefined ? guessCommandStart(invocation, positions) : positions[ownWords];
	return start === undefined ? [] : [args.slice(start)];
}

/** Where a command starts among the arguments of a program that may be a wrapper, as in `rtk git push`. */
function guessCommandStart(
	{ program, args, operands: [subcommand = ""] }: Invocation,
	positions: number[],
): number | undefined {
	const runsScript = SHELLS.has(program) || isPython(program) || program === "node";
	// These three also run a package's program by its bare name: `pnpm rimraf dist`.
	const runsPackages =
		JS_PACKAGE_MANAGERS.has(program) && program !== "npm" && !PACKAGE_MANAGER_COMMANDS.has(subcommand);
	if (!runsScript && !runsPackages && (KNOWN_PROGRAMS.has(program) || TAKES_NO_COMMAND.has(program))) return undefined;
	const start = args.slice(0, MAX_WORDS_BEFORE_COMMAND).findIndex((arg, index) => {
		if (!(KNOWN_PROGRAMS.has(arg) || isPython(arg)) || ORDINARY_WORDS.has(arg) || !positions.includes(index))
			return false;
		if (args[index - 1] === "--" || (!runsScript && args.slice(0, index).every(mayLeadToCommand))) return true;
		return isUnmistakable(readWords(args.slice(index)).invocation);
	});
	return start < 0 ? undefined : start;
}

/** A flag, a word that may be its value, a count, a variable, or a word such as `run`. */
function mayLeadToCommand(word: string, index: number, words: string[]): boolean {
	return /^[-\d]|^\w+=/.test(word) || RUN_WORDS.has(word) || words[index - 1]?.startsWith("-") === true;
}

/** `git push` and `rm -rf` are commands wherever they stand, while `sudo` alone may be the name of a package. */
function isUnmistakable(invocation: Invocation): boolean {
	if (invocation.program === "rm") return hasFlag(invocation, "-r", "-R", "-f");
	return [DANGERS, CHECKS, IN_PLACE_EDITORS].some((table) => (table.matchLength(invocation) ?? 0) > 0);
}

function execClauses(args: string[]): string[][] {
	const clauses: string[][] = [];
	let open: string[] | undefined;
	for (const arg of args) {
		if (arg === ";" || arg === "+") open = undefined;
		else if (open) open.push(arg);
		else if (EXEC_FLAGS.has(arg)) {
			open = [];
			clauses.push(open);
		}
	}
	return clauses;
}

function flagsByProgram(rows: Record<string, string>): Map<string, string[]> {
	return new Map(
		Object.entries(rows).flatMap(([programs, flags]) => programs.split(" ").map((name) => [name, flags.split(" ")])),
	);
}
