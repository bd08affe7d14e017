import { listOf, type Phrase, placeName, resolve } from "./template.ts";

const TEST_WITH_VALUE =
	/^-(i?name|i?path|i?wholename|i?regex|type|maxdepth|mindepth|size|[acm](time|min)|newer(mt)?|perm|user|printf)$/;
const BARE_WORD = /^(-(not|and|or|a|o|print0?|prune|empty|executable|xdev|ls|quit)|[!()])$/;

/** Describes a `find` made only of tests and printing actions. Its grammar is too unlike flags for the tables. */
export function describeFind(args: string[], directory: string): Phrase | undefined {
	const start = args.findIndex((arg) => /^[-!(]/.test(arg));
	const roots = start < 0 ? args : args.slice(0, start);
	const expression = args.slice(roots.length);
	const terms: { test: string; value?: string }[] = [];
	for (let test = expression.shift(); test !== undefined; test = expression.shift()) {
		if (BARE_WORD.test(test)) terms.push({ test });
		else if (TEST_WITH_VALUE.test(test) && expression.length > 0) terms.push({ test, value: expression.shift() });
		else return undefined;
	}

	const isName = (index: number): boolean => /^-i?name$/.test(terms[index]?.test ?? "");
	const isNegated = (index: number): boolean => /^(!|-not)$/.test(terms[index - 1]?.test ?? "");
	// Under other logic, a name may be what the search leaves out, or only one of the things that it finds.
	const isSimple = terms.every(({ test }, index) => {
		if (test === "-o" || test === "-or") return isName(index - 1) && isName(index + 1) && !isNegated(index - 1);
		return test !== "-prune" && !(test === "(" && isNegated(index));
	});
	const wanted = isSimple ? terms.filter((_term, index) => !isNegated(index)) : [];
	const names = wanted.flatMap(({ test, value }) => (/^-i?name$/.test(test) && value ? [value] : []));
	const type = wanted.find(({ test }) => test === "-type")?.value;
	const kind = type === "d" ? "directories" : type === "f" ? "files" : "paths";
	const places = (roots.length > 0 ? roots : ["."]).map((root) => placeName(resolve(directory, root)));
	return { text: `Find ${names.length > 0 ? listOf(names, '"') : kind} in ${listOf(places)}`, located: true };
}
