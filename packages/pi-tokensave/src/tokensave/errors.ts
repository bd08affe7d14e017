interface Fault {
	text: string;
	/** What to do about it, where that is a slash command. Only the user can run one. */
	command?: string;
}

/** Earlier versions lack fields that answers need, and some edit agents' settings although told not to. */
export const OLDEST_VERSION = "7.16.0";

const WAYS_TO_INSTALL = [
	"Homebrew: brew install aovestdipaperino/tap/tokensave",
	"Scoop: scoop bucket add tokensave https://github.com/aovestdipaperino/scoop-bucket, then scoop install tokensave",
	"Prebuilt, through Cargo: cargo binstall tokensave",
	"Download: https://github.com/aovestdipaperino/tokensave/releases/latest",
	"From source, with Rust 1.95, in five minutes or more: cargo install tokensave --locked",
];

const FAULTS = {
	"missing-binary": (named) => ({
		text: [
			named
				? `TokenSave binary not found: TOKENSAVE_BIN is ${JSON.stringify(named)}, which is not a program. Correct it, or unset it and install TokenSave in one of these ways:`
				: "TokenSave binary not found. Set TOKENSAVE_BIN to its path, or install it in one of these ways:",
			...WAYS_TO_INSTALL,
		].join("\n  "),
	}),
	outdated: (version) => ({
		text: `TokenSave ${version} is too old: pi-tokensave needs ${OLDEST_VERSION} or later. Run "tokensave upgrade" in a shell.`,
	}),
	"no-index": () => ({
		text: "TokenSave is not initialized for this project.",
		command: "/tokensave-init to index it",
	}),
	corrupt: () => ({ text: "TokenSave's database is corrupt.", command: "/tokensave-init to rebuild it" }),
	timeout: (limit) => ({ text: `TokenSave did not answer for ${limit} and was stopped. Try again.` }),
	killed: (signal) => ({ text: `TokenSave was killed by ${signal}. Try again.` }),
	busy: (cause) => ({ text: `The TokenSave index is busy: ${cause}. Try again later.` }),
	"unknown-output": (answer) => ({
		text: `${answer} is not in the expected format. pi-tokensave is known to work with TokenSave ${OLDEST_VERSION}: install that version, or update pi-tokensave.`,
	}),
	failed: (cause) => ({ text: `TokenSave failed: ${cause}.`, command: "/tokensave-doctor" }),
	"bad-input": (text) => ({ text }),
} satisfies Record<string, (detail: string) => Fault>;

export type ErrorKind = keyof typeof FAULTS;

/** Faults of an index that was expected to answer. */
const OUTAGES = new Set<ErrorKind>(["corrupt", "timeout", "killed", "busy", "unknown-output", "failed"]);

/** Every fault but an abort. It names the cause and the remedy: to the user in `message`, to the model in `forModel`. */
export class TokenSaveError extends Error {
	readonly kind: ErrorKind;
	readonly forModel: string;
	/** Without the advice to run doctor. */
	readonly forDoctor: string;

	constructor(kind: ErrorKind, detail = "") {
		const { text, command }: Fault = FAULTS[kind](detail);
		super(command ? `${text} Run ${command}.` : text);
		this.kind = kind;
		const told = command ? `${text} The user can run ${command}.` : text;
		this.forModel = OUTAGES.has(kind) ? `${told} Use grep meanwhile.` : told;
		this.forDoctor = kind === "failed" ? text : this.message;
	}
}

export function isFault(error: unknown, kind: ErrorKind): boolean {
	return error instanceof TokenSaveError && error.kind === kind;
}

/** Whether a message, from TokenSave or from SQLite, says that a database is damaged. */
export function reportsCorruption(message: string): boolean {
	return message.includes("file is not a database") || message.includes("disk image is malformed");
}
