// Finds the changes to types and values that can break other code. Only a compiler can tell where, so they are just named.

import { type Definition, isCallable, isType, isValue } from "../definition.ts";
import { withoutNested } from "../field-parameters.ts";
import type { NameGroup, SymbolChange } from "./compare.ts";
import { withoutSpace } from "./header.ts";

/** Words of access, the widest first. A declaration with none of them ranks as `""`. */
const ACCESS = ["public", "export", "pub", "pub(crate)", "pub(super)", "internal", "protected", "", "private"];
const ACCESS_WORD = /\b(?:public|export|pub(?:\((?:crate|super)\))?|internal|protected|private) /;
const WORD = /[\p{L}\p{N}_$]+/gu;
const NAME_LIST = /\b\w+(?:, [*:]*\w+)+/g;
/** What a literal or a match lists the fields of. A `field` with fields is a variant of a Rust enum. */
const LISTED_IN_FULL = new Set(["interface", "struct", "enum", "type", "field"]);

/** The changes in which a type or a value got another type, header or modifier. Following a rename does not count. */
export function redeclarations(changed: SymbolChange[]): Set<SymbolChange> {
	const renames = changed.filter(({ fate }) => fate === "renamed");
	const newNames = new Map(renames.map(({ before, after }) => [before[0]?.name, after[0]?.name]));
	const renamed = (old: Definition): Definition => ({
		...old,
		signature: old.signature.replace(WORD, (word) => (word === old.name ? word : (newNames.get(word) ?? word))),
	});
	const isRedeclared = ({ before, after, fate }: SymbolChange): boolean =>
		fate === "kept" &&
		before.some(
			(old) => !isCallable(old) && !after.some((next) => servesAs(old, next) || servesAs(renamed(old), next)),
		);
	return new Set(changed.filter(isRedeclared));
}

/** Those of the new members that each implementation, literal or match of their type may have to gain. */
export function obligingMembers(added: Definition[], names: NameGroup[]): Set<Definition> {
	const owners = names.flatMap(({ definitions }) => definitions.filter((one) => !isCallable(one)));
	const kinds = new Map(owners.map(({ file, name, kind }) => [`${file} ${name}`, kind]));
	const obliges = (member: Definition): boolean => {
		const { file, name, signature } = member;
		const kind = kinds.get(`${file} ${member.owners.at(-1)}`);
		if (kind === undefined || signature.includes(`${name}?`) || /(?<!')\bstatic /.test(signature)) return false;
		if (/\babstract |\) ?(?:const )?= ?0$/.test(signature)) return !isType(member);
		if (isValue(member)) return LISTED_IN_FULL.has(kind);
		return kind === "interface" && (member.isPrototype || (member.kind === "type" && !signature.includes("=")));
	};
	return new Set(added.filter(obliges));
}

function servesAs(old: Definition, next: Definition): boolean {
	if (accessOf(next) > accessOf(old)) return false;
	const [was, now] = [declarationOf(old), declarationOf(next)];
	if (!now.startsWith(was)) return false;
	const rest = now.slice(was.length);
	// A value may have its type written down for the first time, and a class may gain parents.
	if (isValue(old)) return rest === "" || rest.startsWith(":");
	return old.kind === "type" ? rest === "" : !/^[<[]/.test(rest);
}

function accessOf({ signature }: Definition): number {
	return ACCESS.indexOf(ACCESS_WORD.exec(signature)?.[0].trim() ?? "");
}

/** Without its access. For a value, also without what it is set to, a Go field's tag, and the `y` of `int x, y`. */
function declarationOf(definition: Definition): string {
	const { name } = definition;
	const signature = definition.signature.replace(ACCESS_WORD, "");
	if (!isValue(definition)) return withoutSpace(signature);
	const declared = signature.slice(0, withoutNested(signature).search(/=(?!>)|`|$/));
	return withoutSpace(declared.replace(NAME_LIST, (list) => (list.match(WORD)?.includes(name) ? name : list)));
}
