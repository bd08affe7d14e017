/** Describes a `find` made only of tests and printing actions. Its grammar is too unlike flags for the tables. */
import { setOf } from "../patterns.ts";
import { type Context, listOf, type Phrase, placeName, scopeOf } from "./template.ts";

const TESTS_WITH_VALUE = setOf(
	"-name -iname -path -ipath -wholename -iwholename -regex -iregex -type -maxdepth -mindepth -size -perm -user",
	"-atime -ctime -mtime -amin -cmin -mmin -newer -newermt -printf",
);
const BARE_WORDS = setOf("-not -and -or -a -o -print -print0 -prune -empty -executable -xdev -ls -quit ! ( )");
const NAME_TESTS = setOf("-name -iname");
const NEGATIONS = setOf("! -not");

export function describeFind(args: string[], context: Context): Phrase | undefined {
	const start = args.findIndex((arg) => /^[-!(]/.test(arg));
	const roots = start < 0 ? args : args.slice(0, start);
	const expression = args.slice(roots.length);
	const terms: { test: string; value?: string }[] = [];
	for (let test = expression.shift(); test !== undefined; test = expression.shift()) {
		if (BARE_WORDS.has(test)) terms.push({ test });
		else if (TESTS_WITH_VALUE.has(test) && expression.length > 0) terms.push({ test, value: expression.shift() });
		else return undefined;
	}

	const isName = (index: number): boolean => NAME_TESTS.has(terms[index]?.test ?? "");
	const isNegated = (index: number): boolean => NEGATIONS.has(terms[index - 1]?.test ?? "");
	// Under other logic, a name may be what the search leaves out, or only one of the things that it finds.
	const isSimple = terms.every(({ test }, index) => {
		if (test === "-o" || test === "-or") return isName(index - 1) && isName(index + 1) && !isNegated(index - 1);
		return test !== "-prune" && !(test === "(" && isNegated(index));
	});
	const wanted = isSimple ? terms.filter((_term, index) => !isNegated(index)) : [];
	const names = wanted.flatMap(({ test, value }) => (NAME_TESTS.has(test) && value ? [value] : []));
	const type = wanted.find(({ test }) => test === "-type")?.value;
	const kind = type === "d" ? "directories" : type === "f" ? "files" : "paths";
	const scope = scopeOf(roots, context).map(placeName);
	const where = scope.length > 0 ? ` in ${listOf(scope)}` : "";
	return {
		text: `Find ${names.length > 0 ? listOf(names, { inQuotes: true }) : kind}${where}`,
		namesPlace: scope.length > 0,
	};
}
