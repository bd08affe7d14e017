import { execFileSync } from "node:child_process";
import { globSync, mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join, resolve } from "node:path";
import { startModel } from "./model.ts";

export const REPO = resolve(import.meta.dirname, "../..");
export const EXPLAIN = join(REPO, "packages/pi-tool-explain");
export const TIME = join(REPO, "packages/pi-time-awareness");
export const TOKENSAVE = join(REPO, "packages/pi-tokensave");

export interface SandboxOptions {
	/** Merged into Pi's settings.json. */
	settings?: object;
	/** Project files, by relative path. */
	files?: Record<string, string>;
	env?: Record<string, string | undefined>;
}

export type Sandbox = Awaited<ReturnType<typeof createSandbox>>;

/** A scratch HOME, agent directory and project, and a scripted provider with the models `main` and (cheaper) `small`. */
export async function createSandbox({ settings, files = {}, env }: SandboxOptions = {}) {
	const dir = realpathSync(mkdtempSync(join(tmpdir(), "pi-ext-")));
	const home = join(dir, "home");
	const agentDir = join(dir, "agent");
	const project = join(home, "project");
	const model = await startModel();
	const cleanups: (() => unknown)[] = [];
	const sandbox = {
		dir,
		home,
		agentDir,
		project,
		model,
		env: {
			PATH: [dirname(process.execPath), process.env.PATH].join(delimiter),
			HOME: home,
			TZ: "UTC",
			LANG: "C.UTF-8",
			TERM: "xterm-256color",
			COLORTERM: "truecolor",
			PI_CODING_AGENT_DIR: agentDir,
			PI_OFFLINE: "1",
			TOKENSAVE_BIN: process.env.TOKENSAVE_BIN,
			...env,
		} as Record<string, string | undefined>,
		/** Writes a file, relative to the project unless the path is absolute. An object is written as JSON. */
		write(path: string, content: string | Uint8Array | object) {
			const target = resolve(project, path);
			mkdirSync(dirname(target), { recursive: true });
			writeFileSync(
				target,
				typeof content === "string" || content instanceof Uint8Array ? content : JSON.stringify(content),
			);
			return target;
		},
		git: (...args: string[]) =>
			execFileSync("git", ["-c", "user.name=Test", "-c", "user.email=test@example.invalid", ...args], {
				cwd: project,
				env: sandbox.env,
				encoding: "utf8",
				stdio: "pipe",
			}),
		/** Makes the project a git repository, if it is none yet, and commits everything in it. */
		commit() {
			sandbox.git("init", "-q", "-b", "main");
			sandbox.git("add", "-A");
			sandbox.git("commit", "-q", "--allow-empty", "-m", "Snapshot");
		},
		/** Saved sessions, the one written last at the end. */
		sessionFiles: () =>
			globSync(join(agentDir, "sessions/*/*.jsonl")).sort((a, b) => statSync(a).mtimeMs - statSync(b).mtimeMs),
		entries: (file?: string) =>
			readFileSync(file ?? sandbox.sessionFiles().at(-1) ?? "no session has been saved", "utf8")
				.split("\n")
				.filter(Boolean)
				.map((line) => JSON.parse(line)),
		onClose: (cleanup: () => unknown) => void cleanups.push(cleanup),
		async close() {
			for (const cleanup of cleanups.reverse()) await cleanup();
			model.close();
			rmSync(dir, { recursive: true, force: true, maxRetries: 20 });
		},
	};
	mkdirSync(project, { recursive: true });
	for (const [path, content] of Object.entries(files)) sandbox.write(path, content);
	const priced = (id: string, input: number) => ({
		id,
		contextWindow: 1_000_000,
		cost: { input, output: input * 5, cacheRead: 0, cacheWrite: 0 },
	});
	sandbox.write(join(agentDir, "models.json"), {
		providers: {
			scripted: {
				baseUrl: model.url,
				api: "openai-completions",
				apiKey: "none",
				models: [priced("main", 3), priced("small", 1)],
			},
		},
	});
	sandbox.write(join(agentDir, "settings.json"), {
		defaultProvider: "scripted",
		defaultModel: "main",
		defaultProjectTrust: "always",
		theme: "dark",
		quietStartup: true,
		retry: { enabled: false },
		...settings,
	});
	return sandbox;
}

/** Runs `work` in a sandbox of its own, and closes it whatever happens. */
export async function withSandbox<Result>(options: SandboxOptions, work: (sandbox: Sandbox) => Promise<Result>) {
	const sandbox = await createSandbox(options);
	try {
		return await work(sandbox);
	} finally {
		await sandbox.close();
	}
}
