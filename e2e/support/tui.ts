import { spawn } from "@lydell/node-pty";
import xterm from "@xterm/headless";
import type { Step } from "./model.ts";
import { type PiOptions, piLaunch } from "./pi.ts";
import type { Sandbox } from "./sandbox.ts";
import { until } from "./until.ts";

export const KEYS = {
	enter: "\r",
	escape: "\x1b",
	up: "\x1b[A",
	down: "\x1b[B",
	ctrlO: "\x0f",
	ctrlU: "\x15",
	ctrlD: "\x04",
};

export interface TuiOptions extends PiOptions {
	mode?: "fullscreen" | "regular";
	columns?: number;
	rows?: number;
	/** What shows that Pi has started. The default is the context gauge in its footer. */
	ready?: string | RegExp;
}

export type Tui = Awaited<ReturnType<typeof startTui>>;

/** Real Pi in a pseudo-terminal, with a terminal emulator for its screen. */
export async function startTui(sandbox: Sandbox, options: TuiOptions = {}) {
	const { mode, columns: cols = 120, rows = 40, ready = /[%?]\/\d+(\.\d)?[kM]/ } = options;
	const launch = piLaunch(sandbox, {
		...options,
		args: [...(mode ? ["--tui-mode", mode] : []), ...(options.args ?? [])],
	});
	const terminal = new xterm.Terminal({ cols, rows, scrollback: 100_000, allowProposedApi: true });
	const pty = spawn(process.execPath, launch.args, { ...launch.options, cols, rows });
	let output = "";
	let exitCode: number | undefined;
	let prompts = 0;
	const exited = new Promise<number>((resolve) =>
		pty.onExit((event) => {
			exitCode = event.signal ? 128 + event.signal : event.exitCode;
			resolve(exitCode);
		}),
	);
	pty.onData((data) => {
		output += data;
		terminal.write(data);
	});
	const press = (keys: string) => void (exitCode === undefined && pty.write(keys));
	terminal.onData(press);
	const linesFrom = (start: number) => {
		const buffer = terminal.buffer.active;
		return Array.from({ length: buffer.length - start }, (_, y) =>
			buffer
				.getLine(start + y)
				?.translateToString(true)
				.trimEnd(),
		)
			.join("\n")
			.trimEnd();
	};
	const tui = {
		pid: pty.pid,
		pty,
		terminal,
		exited,
		alive: () => exitCode === undefined,
		/** Everything that Pi has written, escapes included. */
		output: () => output,
		screen: () => linesFrom(terminal.buffer.active.baseY),
		/** The screen with its scrollback, which only regular mode has. */
		history: () => linesFrom(0),
		press,
		/** Pasted rather than typed, so that no completion takes the Enter. */
		submit: (text: string) => press(`\x1b[200~${text}\x1b[201~\r`),
		/** A left click, counted from 0. */
		click: (column: number, row: number) => press(`\x1b[<0;${column + 1};${row + 1}M\x1b[<0;${column + 1};${row + 1}m`),
		resize(columns: number, lines: number) {
			terminal.resize(columns, lines);
			pty.resize(columns, lines);
		},
		/** Waits until the screen shows `wanted`, and gives the screen. */
		async waitFor(wanted: string | RegExp | ((screen: string) => boolean), timeoutMs?: number) {
			let screen = "";
			const shows = () => {
				screen = tui.screen();
				if (
					typeof wanted === "function"
						? wanted(screen)
						: typeof wanted === "string"
							? screen.includes(wanted)
							: wanted.test(screen)
				)
					return true;
				if (exitCode !== undefined) throw new Error(`Pi exited with ${exitCode}:\n${screen}\n${output.slice(-2000)}`);
				return false;
			};
			await until(shows, () => `${wanted} in:\n${screen}`, timeoutMs);
			return screen;
		},
		/** One prompt, answered with `steps` and then a closing line. Gives the screen once Pi is idle. */
		async turn(...steps: Step[]) {
			const closing = `Done ${pty.pid}.${++prompts}.`;
			sandbox.model.script(...steps, { text: closing });
			tui.submit(`Prompt ${prompts}`);
			return tui.waitFor((screen) => screen.includes(closing) && !screen.includes("Working"));
		},
		quit() {
			tui.submit("/quit");
			return exited;
		},
		kill() {
			if (exitCode === undefined) pty.kill("SIGKILL");
			return exited;
		},
	};
	sandbox.onClose(tui.kill);
	await tui.waitFor(ready);
	// Pi draws its footer before it takes prompts, and sets the window title after.
	if (!options.ready) await tui.waitFor(() => output.includes("\x1b]0;"));
	return tui;
}
