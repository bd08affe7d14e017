/** The words by which a variable, a key or a flag says that it holds a secret. */
const r = String.raw;

/** People choose these themselves, so a value may be any word or number. */
const PASSWORD_WORDS = [
	"secret",
	"passw(?:or)?d",
	"pass_?phrase",
	"passcode",
	// In a mount such as `-v $PWD:/src`, and in a search path, it is the working directory.
	r`pwd(?![a-z]|(?<=(?:-[\w-]{0,20} +|[=:])["']?\$\{?pwd)[}"]?:/)`,
	"(?<!by|com|sur)pass(?![a-z])",
	"(?<![a-z])(?:pw|psk|otp|pin)(?![a-z])",
];

const OTHER_WORDS = [
	// A model's tokens are counted, and are no secret.
	"token(?!i[sz]|s?_?(?:count|limit|budget|usage)|(?<=(?:max|num|total|input|output|prompt|completion)[_-]?token)s)",
	"credential",
	"authorization",
	"cookie",
	"signature",
	"connection_?string",
	"(?:api|access|private|signing|license)_?key",
	"(?:keys?|auth|dsn|salt|creds)(?![a-z])",
	"(?<![a-z])(?:pat|sig|jwt)(?![a-z])",
];

/** A piece of a pattern, for use with the `i` flag: from the telling word to the end of the name. */
export const SECRET_NAME = r`(?:${[...PASSWORD_WORDS, ...OTHER_WORDS].join("|")})[\w-]{0,40}`;

const HAS_SECRET_WORD = new RegExp(SECRET_NAME, "i");
const HAS_PASSWORD_WORD = new RegExp(PASSWORD_WORDS.join("|"), "i");

export function isSecretName(name: string): boolean {
	return HAS_SECRET_WORD.test(name);
}

export function isPasswordName(name: string): boolean {
	return HAS_PASSWORD_WORD.test(name);
}

/** Whether this is a count or a size, as in `max_tokens = 128000`. A password of four digits is not. */
export function isSmallNumber(name: string, value: string): boolean {
	if (!/^(?:-?\d[\d_]*(?:\.\d+)?(?:e\d|[klm]|[ui](?:32|64|size))?|0x[\da-f]+)$/i.test(value)) return false;
	return value.replaceAll("_", "").length <= (isPasswordName(name) ? 3 : 8);
}
