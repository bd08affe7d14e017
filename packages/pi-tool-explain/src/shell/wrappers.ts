/** Finds the programs that a simple command runs: `sudo xargs rm` runs sudo, xargs and rm. */
import { type Invocation, isPython, patterns, setOf } from "./patterns.ts";

/** Flags that take the next word, where that word would otherwise pass for a subcommand or a wrapped program. */
const VALUE_FLAGS = table({
	"sudo doas": "-u -g -h -p -C -D -R -T -U --user --group",
	env: "-u -C --unset --chdir",
	timeout: "-s -k --signal --kill-after",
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
		"--name --network --platform --entrypoint",
	"kubectl helm": "-n -c --namespace --context --kube-context --kubeconfig --container",
	"aws gcloud": "--profile --region --project --endpoint-url",
	"make just": "-C -f",
	gh: "-R --repo",
	"redis-cli": "-a -h -p -n -u --user --pass",
});

/** Programs that run the command after them. `*` stands for an operand of their own, such as a duration. */
const WRAPPERS = patterns([
	"sudo|doas|env|command|builtin|exec|time|nice|ionice|nohup|setsid|stdbuf|watch|xargs|parallel|busybox|xvfb-run",
	"npx|pnpx|bunx|uvx|corepack|cross-env|dotenv|strace|caffeinate|wsl",
	"mise|asdf|rbenv|pyenv exec",
	"direnv|aws-vault exec *",
	"op|doppler run",
	"nix develop",
	"git submodule|bisect foreach|run",
	"timeout|flock|chroot|ssh *",
	"npm|pnpm|yarn|bundle exec|dlx",
	"uv|poetry|pipenv|pdm|hatch|pipx|conda run",
	"docker|podman|docker-compose|kubectl exec|run *",
	"docker|podman compose exec|run *",
]);
/** These also run a package's program by its bare name: `pnpm rimraf dist`. */
const RUNS_PACKAGE_PROGRAMS = setOf("pnpm yarn bun");
const EXEC_FLAGS = setOf("-exec -execdir -ok -okdir -x -X --exec --exec-batch");

/** Programs that run a command on another machine or in a container. */
export const REMOTE_RUNNERS = setOf("ssh docker podman kubectl");

export const MAX_WRAPPERS = 12;

/** The invocation that does a command's work, which is the last unless a package manager was given a script's name. */
export function mainInvocation(invocations: Invocation[]): Invocation | undefined {
	return (
		invocations.find(
			({ program, operands }) => RUNS_PACKAGE_PROGRAMS.has(program) && operands[0] !== "exec" && operands[0] !== "dlx",
		) ?? invocations.at(-1)
	);
}

/** The command itself, then each command that it runs in turn: `sudo xargs rm` gives sudo, xargs and rm. */
export function invocationsOf(words: string[], depth = 0): Invocation[] {
	const [first, ...args] = words;
	if (first === undefined || depth > MAX_WRAPPERS) return [];
	const program = first.slice(first.lastIndexOf("/") + 1).replace(/\.exe$|@[\w.^~-]*$/, "");
	const positions = operandPositions(program, args);
	const invocation = { program, args, operands: positions.map((position) => args[position] ?? "") };
	const inner = wrappedCommands(invocation, positions).flatMap((wrapped) => invocationsOf(wrapped, depth + 1));
	return [invocation, ...inner];
}

function operandPositions(program: string, args: string[]): number[] {
	const takesValue = VALUE_FLAGS.get(program) ?? [];
	return [...args.keys()].filter((index) => {
		const previous = args[index - 1] ?? "";
		// npm's -w names a workspace, while pnpm's takes no value.
		const isValue = takesValue.includes(previous) || (program === "npm" && previous === "-w");
		return !isValue && !/^[-+]|^\w+=/.test(args[index] ?? "");
	});
}

function wrappedCommands(invocation: Invocation, positions: number[]): string[][] {
	const { program, args } = invocation;
	if (program === "find" || program === "fd") return execClauses(args);
	if (isPython(program)) return args[0] === "-m" ? [args.slice(1)] : [];
	// A variable in front of a command is often empty, as in `$SUDO rm a`.
	if (/^\$\{?\w+\}?$/.test(program) && !args[0]?.startsWith("$")) return [args];
	if (program === "command" && /^-[vV]$/.test(args[0] ?? "")) return [];
	const wrapper = WRAPPERS.matchLength(invocation);
	const start = wrapper === undefined ? undefined : positions[wrapper];
	if (start !== undefined) return [args.slice(start)];
	return RUNS_PACKAGE_PROGRAMS.has(program) && positions[0] !== undefined ? [args.slice(positions[0])] : [];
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

function table(rows: Record<string, string>): Map<string, string[]> {
	return new Map(
		Object.entries(rows).flatMap(([programs, flags]) => programs.split(" ").map((name) => [name, flags.split(" ")])),
	);
}
