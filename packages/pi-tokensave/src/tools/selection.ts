export interface Selection {
	active: string[];
	/** The tools that need an index. */
	ours: string[];
	available: boolean;
	/** The entries of `defaultTools` and then of `--tools`: `name`, `+name` or `-name`. */
	chosen: string[];
}

/** The active tools once ours are switched on or off for the project, except where the user has said otherwise. */
export function selectTools({ active, ours, available, chosen }: Selection): string[] {
	const choice = (name: string): string | undefined => chosen.findLast((entry) => entry.replace(/^[+-]/, "") === name);
	const undecided = ours.filter((name) => choice(name) === undefined);
	if (!available) return active.filter((name) => !undecided.includes(name));
	// Some are on already, as after a resume, so any that are off were switched off by hand.
	return undecided.some((name) => active.includes(name)) ? active : [...active, ...undecided];
}
