import { execFileSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const LANGUAGES = {
	ts: {
		padding: "// padding\n\n",
		target: (name: string, mark: number) => `export function ${name}() {\n\treturn "mark ${mark}";\n}\n`,
		caller: (name: string, caller: string) =>
			`import { ${name} } from "./target";\n\nexport function ${caller}() {\n\treturn ${name}();\n}\n`,
	},
	py: {
		padding: "# padding\n\n",
		target: (name: string, mark: number) => `def ${name}():\n    return "mark ${mark}"\n`,
		caller: (name: string, caller: string) => `from .target import ${name}\n\ndef ${caller}():\n    return ${name}()\n`,
	},
};

export type Probe = ReturnType<typeof createProbe>;

/** Whole numbers below a bound, the same ones for the same seed. */
export function seeded(seed: number) {
	let state = seed;
	return (below: number) => {
		state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
		return Math.floor((state / 2 ** 32) * below);
	};
}

/** A function and its callers in a directory of their own, which change at random and whose truth is read from disk. */
export function createProbe(root: string, name: string, language: keyof typeof LANGUAGES, seed: number) {
	const { padding, target, caller } = LANGUAGES[language];
	const random = seeded(seed);
	const path = (file: string) => join(root, name, file);
	const targetFile = `target.${language}`;
	const callerFiles = () => readdirSync(path("")).filter((file) => file !== targetFile);
	const someCaller = () => path(callerFiles().sort()[random(callerFiles().length)]);
	const identity = ["-c", "user.name=Test", "-c", "user.email=test@example.invalid"];
	const git = (...args: string[]) => execFileSync("git", [...identity, ...args], { cwd: root, stdio: "pipe" });
	let serial = 1000;
	const edit = () => writeFileSync(path(targetFile), padding.repeat(random(9)) + target(name, ++serial));
	const add = () => writeFileSync(path(`c${++serial}.${language}`), caller(name, `${name}_user${serial}`));
	const changes = [
		edit,
		() => (callerFiles().length < 6 ? add() : rmSync(someCaller())),
		() => (callerFiles().length > 2 ? rmSync(someCaller()) : add()),
		() => renameSync(someCaller(), path(`c${++serial}.${language}`)),
	];
	const commit = () => {
		git("add", "-A");
		git("commit", "-q", "--allow-empty", "-m", "Change");
	};
	const gitChanges = [
		() => {
			edit();
			commit();
		},
		() => {
			commit();
			git("checkout", "-q", "--detach", "HEAD~1");
		},
		() => git("checkout", "-q", "HEAD", "--", name),
	];
	mkdirSync(path(""));
	for (const step of [edit, add, add, add]) step();

	return {
		name,
		/** Edits, adds, deletes or renames a file. With `inGit`, it may commit, check out or revert instead. */
		change(inGit = false) {
			const choices = inGit ? [...changes, ...gitChanges] : changes;
			choices[random(choices.length)]();
		},
		truth() {
			const source = readFileSync(path(targetFile), "utf8");
			const lines = source.trimEnd().split("\n");
			return {
				location: `${name}/${targetFile}:${lines.findIndex((line) => line.includes(name)) + 1}-${lines.length}`,
				body: source.replaceAll(padding, "").trimEnd(),
				callers: callerFiles()
					.sort()
					.map((file) => `${name}/${file}: ${/\w+_user\d+/.exec(readFileSync(path(file), "utf8"))} 4`),
			};
		},
	};
}

/** What `tokensave_symbol` must say of the probe now. Compare it with the `factsIn` an answer. */
export function rightAnswer(probe: Probe) {
	const { location, body, callers } = probe.truth();
	return [location, body, ...callers].join("\n");
}

/** An answer without the heading of its uses and its note on the call graph, which depend on when a sync last ran. */
export function factsIn(answer: string) {
	return answer
		.split("\n")
		.filter((line) => !line.startsWith("Uses (") && !/\b(graph|sync)/i.test(line))
		.join("\n");
}
