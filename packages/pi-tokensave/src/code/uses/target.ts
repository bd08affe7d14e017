// What was asked about, and what can be said of a use from the name alone.

import { type Definition, isValue } from "../definition.ts";
import { stemOf } from "../imports/style.ts";
import { isDistinctive } from "./standard-names.ts";

/** `likely` is a use that nothing proves, of a name that nothing else has. */
export type Verdict = "certain" | "likely" | "possible" | "namesake" | "mention";

export const STRONGEST_FIRST: Verdict[] = ["certain", "likely", "possible", "namesake", "mention"];

export interface Relatives {
	family: Set<Definition>;
	/** Namesakes that could stand in for one of the family, because a type only has to have the right members. */
	lookalikes: Set<Definition>;
}

export class Target {
	readonly name: string;
	/** The definitions that are renamed together. A name that was removed has none. */
	readonly family: Definition[];
	/** The other definitions of the name. */
	readonly rivals: Definition[];
	readonly isDistinctive: boolean;
	/** Whether it is reached through an object or a type. */
	readonly mayBeMember: boolean;
	/** Whether it is reached by its bare name or through a module. */
	readonly mayBeOuter: boolean;
	readonly mayBeValue: boolean;
	readonly #relatives: Relatives;

	constructor(name: string, relatives: Relatives, namesakes: Definition[]) {
		const family = [...relatives.family];
		this.name = name;
		this.family = family;
		this.rivals = namesakes.filter((one) => !relatives.family.has(one));
		this.isDistinctive = isDistinctive(name);
		this.mayBeMember = family.length === 0 || family.some(isMember);
		this.mayBeOuter = family.length === 0 || family.some((one) => !isMember(one));
		this.mayBeValue = family.length === 0 || family.some(isValue);
		this.#relatives = relatives;
	}

	includes(definition: Definition): boolean {
		return this.#relatives.family.has(definition);
	}

	/** The verdict on a name that means one of these. */
	among(definitions: Definition[]): Verdict {
		if (definitions.length > 0 && definitions.every((one) => this.includes(one))) return "certain";
		const isOpen = definitions.some((one) => this.includes(one) || this.#relatives.lookalikes.has(one));
		return isOpen ? "possible" : "namesake";
	}

	/** The verdict on a use that has the right shape and whose origin is not known. */
	get unproven(): Verdict {
		return this.family.length > 0 && this.rivals.length === 0 && this.isDistinctive ? "likely" : "possible";
	}

	/** The verdict on a use that has the wrong shape. With a name that nothing else has, it is still worth a look. */
	get unlikely(): Verdict {
		return this.isDistinctive && this.rivals.length === 0 ? "possible" : "namesake";
	}

	/** The verdict on a member of an object of unknown type, which could be a module or have been given a function. */
	get ofUnknownObject(): Verdict {
		return this.mayBeMember || this.isDistinctive ? "possible" : "namesake";
	}

	/** Whether a word is the name of the target's class, namespace or file. */
	isInside(word: string): boolean {
		return this.family.some(({ file, owners }) => stemOf(file) === word || owners.includes(word));
	}
}

export function isMember({ kind }: Definition): boolean {
	return kind === "method" || kind === "field" || kind === "constructor";
}
