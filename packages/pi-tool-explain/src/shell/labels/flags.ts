/** Splits a command's arguments into flags and operands, given every flag that it may have. */

export interface Arguments {
	operands: string[];
	/** The values of each flag that is present, by its spelling. */
	flags: Map<string, string[]>;
}

type FlagKind = "plain" | "takes-value" | "may-have-value";

/**
 * `allowed` is written as a rule's `flags` are. Any other flag could mean anything, and so gives undefined.
 * Node's `parseArgs` cannot read `-20`, Go's `-run` or a value that is optional.
 */
export function readArguments(args: string[], allowed: string): Arguments | undefined {
	const parsed: Arguments = { operands: [], flags: new Map() };
	const rest = [...args];
	for (let arg = rest.shift(); arg !== undefined; arg = rest.shift()) {
		if (arg === "--") {
			// A rule that allows `--` hands what follows to a test runner, whose flags it lists too.
			if (!kindOf("--", allowed)) parsed.operands.push(...rest.splice(0));
		} else if (arg === "-" || !arg.startsWith("-")) {
			parsed.operands.push(arg);
		} else {
			const flags = flagsIn(arg, allowed);
			if (!flags) return undefined;
			for (const [flag, attached] of flags) {
				const needsValue = attached === undefined && kindOf(flag, allowed) === "takes-value";
				const value = needsValue ? rest.shift() : attached;
				// In `head -n -5`, or after a flag that takes no value after all, the next word changes the meaning.
				if (needsValue && (value === undefined || /^-./.test(value))) return undefined;
				parsed.flags.set(flag, [...(parsed.flags.get(flag) ?? []), ...(value === undefined ? [] : [value])]);
			}
		}
	}
	return parsed;
}

/** The flags that one word spells, each with the value that is attached to it. */
function flagsIn(arg: string, allowed: string): [flag: string, value?: string][] | undefined {
	if (/^-j?\d+$/.test(arg) && kindOf("-#", allowed)) return [];
	const [name = ""] = arg.split("=", 1);
	const kind = name.length > 2 ? kindOf(name, allowed) : undefined;
	if (kind && name === arg) return [[name]];
	if (kind) return kind === "plain" ? undefined : [[name, arg.slice(name.length + 1)]];

	const cluster: [string, string?][] = [];
	for (let index = 1; index < arg.length; index++) {
		const flag = `-${arg[index]}`;
		const letterKind = flag === "--" ? undefined : kindOf(flag, allowed);
		if (!letterKind) return undefined;
		if (letterKind === "takes-value") return [...cluster, [flag, arg.slice(index + 1) || undefined]];
		cluster.push([flag]);
	}
	return cluster;
}

function kindOf(flag: string, allowed: string): FlagKind | undefined {
	const listed = ` ${allowed} `;
	if (/[ =?]/.test(flag)) return undefined;
	if (listed.includes(` ${flag}= `)) return "takes-value";
	if (listed.includes(` ${flag}? `)) return "may-have-value";
	return listed.includes(` ${flag} `) ? "plain" : undefined;
}
