import { expect, test } from "vitest";
import { COMMANDS } from "../../src/shell/labels/program.ts";
import { FILTERS } from "../../src/shell/labels/tables/files.ts";
import { analyse } from "./analyse.ts";

const labelOf = (command: string) => analyse(command).label;
const RULES = [...COMMANDS, ...FILTERS];

test("every rule gives its example's label", () => {
	const examples = RULES.map(({ example }) => example);
	expect(examples.map(([command]) => [command, labelOf(command)])).toEqual(examples);
});

test("every example is labelled by its own rule, and not by one before it", () => {
	const unused = RULES.filter((rule) => {
		const { label, silent } = rule;
		Object.assign(rule, { label: `Marked ${label}`, silent: undefined });
		const marked = labelOf(rule.example[0]);
		Object.assign(rule, { label, silent });
		return !marked?.includes("Marked");
	});
	expect(unused.map(({ example }) => example[0])).toEqual([]);
});
