interface Fault {
	text: string;
	/** A slash command and what it is for. Only the user can run one. */
	command?: string;
}

const FAULTS = {
	"missing-binary": () => ({
		text: "TokenSave binary not found. Install it (cargo install tokensave), or set TOKENSAVE_BIN to its path.",
	}),
	"no-index": () => ({
		text: "TokenSave is not initialized for this project.",
		command: "/tokensave-init to index it",
	}),
	corrupt: () => ({ text: "TokenSave's database is corrupt.", command: "/tokensave-init to rebuild it" }),
	timeout: (limit) => ({ text: `TokenSave did not answer for ${limit} and was stopped. Try again.` }),
	killed: (signal) => ({ text: `TokenSave was killed by ${signal}. Try again.` }),
	busy: (cause) => ({ text: `The index could not be brought up to date: ${cause}. Try again later.` }),
	"unknown-output": (command) => ({
		text: `TokenSave's answer to "${command}" has an unknown shape. Version 7.16 is known to work.`,
	}),
	failed: (cause) => ({ text: `TokenSave failed: ${cause}.`, command: "/tokensave-doctor" }),
	"bad-input": (text) => ({ text }),
} satisfies Record<string, (detail: string) => Fault>;

export type ErrorKind = keyof typeof FAULTS;

/** Faults of an index that was expected to answer. */
const OUTAGES: ErrorKind[] = ["corrupt", "timeout", "killed", "busy", "unknown-output", "failed"];

/** Every fault but an abort. It names the cause and the remedy: to the user in `message`, to the model in `forModel`. */
export class TokenSaveError extends Error {
	readonly kind: ErrorKind;
	readonly forModel: string;

	constructor(kind: ErrorKind, detail = "") {
		const { text, command }: Fault = FAULTS[kind](detail);
		super(command ? `${text} Run ${command}.` : text);
		this.kind = kind;
		const told = command ? `${text} The user can run ${command}.` : text;
		this.forModel = OUTAGES.includes(kind) ? `${told} Use grep meanwhile.` : told;
	}
}
