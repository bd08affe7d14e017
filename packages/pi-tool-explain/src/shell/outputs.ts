/** Finds the files that a program which usually only prints is told to write. */
import { type Invocation, setOf } from "./patterns.ts";

/** What stands before the file's name, in the same word or in the one before. */
const OUTPUT_FLAGS = new Map([
	["curl", /^(?:-(?!X)[a-zA-Z]*?[oDc]|--(?:output|dump-header|cookie-jar|trace)(?:=|$))/],
	["sort", /^(?:-[a-zA-Z]*?o|--output=?)/],
	["tree", /^-[a-zA-Z]*o$/],
	["git", /^--output(?:=|$)/],
	["find", /^-f(?:print[0f]?|ls)$/],
]);
const WRITES_SECOND_OPERAND = setOf("uniq xxd");

export function outputsOf({ program, args }: Invocation): string[] {
	// A number is the value of a flag, and a lone dash stands for the input.
	if (WRITES_SECOND_OPERAND.has(program)) return args.filter((arg) => !/^[-+].|^(?:0x\w+|\d+)$/.test(arg)).slice(1);
	const flag = OUTPUT_FLAGS.get(program);
	const files = args.flatMap((arg, index) =>
		flag?.test(arg) ? [arg.replace(flag, "") || (args[index + 1] ?? "")] : [],
	);
	return files.filter((file) => file !== "-");
}
