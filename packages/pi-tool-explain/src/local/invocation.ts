/** One program and its arguments, read leniently: enough to recognise a command, not to describe it. */
export interface Invocation {
	/** Without its directory, `.exe` or `@version`. */
	program: string;
	args: string[];
	/** The arguments that are neither flags nor known values of flags. */
	operands: string[];
}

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
const WRAPPERS = [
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
].map((wrapper) => wrapper.split(" ").map((word) => word.split("|")));

export const MAX_WRAPPERS = 12;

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

/**
 * Builds a test from patterns such as `git branch -d|--delete`: a program, its leading operands, and flags that
 * may stand anywhere. `|` separates alternatives and `*` is any operand.
 */
export function matcher(patterns: string[]): (invocation: Invocation) => boolean {
	const parsed = patterns.map((pattern) => pattern.split(" ").map((word) => word.split("|")));
	return (invocation) => parsed.some((pattern) => matches(invocation, pattern));
}

/** The script that npm, pnpm, yarn or bun is asked to run, or else its subcommand. */
export function scriptName({ operands }: Invocation): string {
	const [first = "", second = ""] = operands.slice(operands[0] === "workspace" ? 2 : 0);
	return first === "run" || first === "run-script" ? second : first;
}

function matches({ program, args, operands }: Invocation, [programs, ...rest]: string[][]): boolean {
	if (!programs?.includes(program)) return false;
	return rest.every((choices, index) =>
		choices.some((choice) => {
			if (choice.startsWith("-")) return args.some((arg) => isFlag(arg, choice));
			return choice === "*" ? index < operands.length : choice === operands[index];
		}),
	);
}

function isFlag(arg: string, flag: string): boolean {
	if (arg === flag || arg.startsWith(`${flag}=`)) return true;
	// A cluster such as `-pi.bak` ends at the first capital, which usually starts a value: `-Ilib`, `-Mstrict`.
	return flag.length === 2 && (/^-[a-z\dE]*[A-Z]?/.exec(arg)?.[0].includes(flag.charAt(1), 1) ?? false);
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
	if (/^python[\d.]*$/.test(program)) return args[0] === "-m" ? [args.slice(1)] : [];
	// A variable in front of a command is often empty, as in `$SUDO rm a`.
	if (/^\$\{?\w+\}?$/.test(program) && !args[0]?.startsWith("$")) return [args];
	if (program === "command" && /^-[vV]$/.test(args[0] ?? "")) return [];
	const wrapper = WRAPPERS.find((pattern) => matches(invocation, pattern));
	const start = wrapper && positions[wrapper.length - 1];
	if (start !== undefined) return [args.slice(start)];
	// These three also run a package's program by its bare name: `pnpm rimraf dist`.
	return /^(pnpm|yarn|bun)$/.test(program) && positions[0] !== undefined ? [args.slice(positions[0])] : [];
}

function execClauses(args: string[]): string[][] {
	const clauses: string[][] = [];
	let open: string[] | undefined;
	for (const arg of args) {
		if (arg === ";" || arg === "+") open = undefined;
		else if (open) open.push(arg);
		else if (/^(-exec|-execdir|-ok|-okdir|-x|-X|--exec|--exec-batch)$/.test(arg)) {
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
