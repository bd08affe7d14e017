// Tells whether a name outlives the removal of one of its definitions.

import { escapeRegExp } from "../../escape.ts";
import type { CodeIndex } from "../../freshness/code-index.ts";
import { languageOf } from "../../languages.ts";
import { type Definition, isType, isValue, mayShareOwners, qualifiedName } from "../definition.ts";
import { EVERYWHERE, findDefinitions } from "../definitions.ts";
import { parameterTypes } from "../uses/parameters.ts";
import { definitionsOf, meaningOf, Resolver } from "../uses/resolver.ts";
import { Sources } from "../uses/sources.ts";
import { isMember } from "../uses/target.ts";
import type { Use } from "../uses.ts";
import type { SymbolChange } from "./compare.ts";
import type { Versions } from "./versions.ts";

/** In Python, a field may still be set by another method, and a global by a function. */
export function isStillAssigned({ files }: CodeIndex, { before: [old] }: SymbolChange, lines: Use[]): boolean {
	const file = old && isValue(old) ? new Sources(files).open(old.file) : undefined;
	if (!old || file?.language.imports !== "python") return false;
	const [name, owner] = [escapeRegExp(old.name), old.owners.at(-1)];
	const own = `(?:${file.language.selfWords.join("|")})\\.${name}`;
	const setting = new RegExp(owner ? `^\\s*${own} ?(?::[^=]+)?= ` : "^\\s*global ");
	const isInOwner = (line: number): boolean => !owner || file.scopesAt(file.startOf(line)).find(isType)?.name === owner;
	return lines.some((use) => use.file === old.file && setting.test(use.text) && isInOwner(use.line));
}

/** Removing an override leaves the method that it overrode, and a member can move to another part of its type. */
export async function isStillDefined(
	{ now, oldLines }: Versions,
	{ before: [old], fate }: SymbolChange,
): Promise<boolean> {
	const owner = old?.owners.at(-1);
	if (!old || !owner) return false;
	const { hasOpenTypes, prototypes } = languageOf(old.file) ?? {};
	const canMove = (hasOpenTypes === true || prototypes === "anywhere") && isMember(old) && !old.isPrototype;
	if (fate !== "removed" && !(fate === "moved" && canMove)) return false;

	const found = await findDefinitions(now, { name: qualifiedName(old), scope: EVERYWHERE });
	const isMoved = (one: Definition): boolean =>
		oldLines.has(one.file) &&
		!one.isPrototype &&
		mayShareOwners(one, old) &&
		`${parameterTypes(one)}` === `${parameterTypes(old)}`;
	if (canMove && found.some(isMoved)) return true;
	// A member of a nested class is not inherited, nor is that of a class with the same name elsewhere.
	const isInherited = ({ owners }: Definition): boolean => owners.length > 0 && !owners.includes(owner);
	return fate === "removed" && (found.some(isInherited) || membersInItsPlace(now, old, owner).some(isInherited));
}

/** What the name now means as a member of its type. Unlike a lookup by name, this sees mixins. */
function membersInItsPlace({ files }: CodeIndex, old: Definition, owner: string): Definition[] {
	const resolver = new Resolver(new Sources(files));
	const types = resolver.sources.open(old.file)?.named(owner).filter(isType) ?? [];
	return definitionsOf(resolver.memberOf(meaningOf(types), old.name));
}
