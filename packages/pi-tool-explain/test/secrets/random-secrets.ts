const LOWER = "abcdefghijklmnopqrstuvwxyz";
const DIGITS = "0123456789";
const MIXED = LOWER + LOWER.toUpperCase() + DIGITS;

export const ALPHABETS = {
	"mixed case and digits": MIXED,
	"lower case and digits": LOWER + DIGITS,
	"hexadecimal digits": `${DIGITS}abcdef`,
	"mixed case, digits and a generator's symbols": `${MIXED}!@#$%^&*-_+=`,
	"every printable character": `${MIXED}!"#$%&'()*+,-./:;<=>?@[\\]^_\`{|}~`,
};

/** Uniform, unlike fast-check's strings, which favour edge cases. */
export function seededRandom(seed: number) {
	let state = seed;
	const below = (limit: number) => {
		state = (state * 48_271) % 2_147_483_647;
		return Math.floor((state / 2_147_483_647) * limit);
	};
	const pick = <Item>(items: ArrayLike<Item>) => items[below(items.length)];
	return {
		below,
		pick,
		text: (alphabet: string, length: number) => Array.from({ length }, () => pick(alphabet)).join(""),
	};
}

/** A secret counts as leaked when any six of its characters in a row are there. */
export function isLeaked(secret: string, sent: string) {
	return [...secret.slice(5)].some((_, at) => sent.includes(secret.slice(at, at + 6)));
}
