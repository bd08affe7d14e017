const GREP = "Use grep meanwhile.";

const MESSAGES = {
	"missing-binary": () =>
		"TokenSave binary not found. Install it (cargo install tokensave), or set TOKENSAVE_BIN to its path.",
	"no-index": () => "TokenSave is not initialized for this project. The user can run /tokensave-init to index it.",
	corrupt: () => `TokenSave's database is corrupt. The user can run /tokensave-init to rebuild it. ${GREP}`,
	timeout: (limit: string) => `TokenSave did not answer for ${limit} and was stopped. Try again, or use grep.`,
	killed: (signal: string) => `TokenSave was killed by ${signal}. Try again, or use grep.`,
	busy: (cause: string) => `The index could not be brought up to date: ${cause}. Try again later. ${GREP}`,
	"unknown-output": (command: string) =>
		`TokenSave's answer to "${command}" has an unknown shape. Version 7.16 is known to work. ${GREP}`,
	failed: (cause: string) => `TokenSave failed: ${cause}. The user can run /tokensave-doctor. ${GREP}`,
	"bad-input": (problem: string) => problem,
};

export type ErrorKind = keyof typeof MESSAGES;

/** Every fault but an abort. The message names the cause and the remedy, for the user and the model alike. */
export class TokenSaveError extends Error {
	readonly kind: ErrorKind;

	constructor(kind: ErrorKind, detail = "") {
		super(MESSAGES[kind](detail));
		this.kind = kind;
	}
}
