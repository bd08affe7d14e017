import { expect, test } from "vitest";
import { describeSelection, isSelected, withMode, withTool } from "../src/selection.ts";

const all = (...excluded: string[]) => ({ mode: "all", excluded }) as const;
const only = (...tools: string[]) => ({ mode: "selected", tools }) as const;

test.each([
	[all(), "later", true],
	[all("read"), "read", false],
	[only("bash"), "bash", true],
	[only("bash"), "Bash", false],
	[only("mcp__*"), "mcp__a__b", false],
])("%j explains %s: %s", (selection, name, explained) => {
	expect(isSelected(selection, name)).toBe(explained);
});

test.each([
	[withTool(all(), "read", false), "All tools except read"],
	[withTool(all("read"), "read", false), "All tools except read"],
	[withTool(all("read"), "read", true), "All tools"],
	[withTool(only("gone"), "bash", true), "Only gone, bash"],
	[withTool(only("bash"), "bash", false), "No tools: explanations are off"],
	[withMode(all("read"), "selected", ["bash", "edit", "read"]), "Only bash, edit"],
	[withMode(only("bash"), "all", ["bash", "read"]), "All tools"],
	[withMode(all("read"), "all", ["bash", "read"]), "All tools except read"],
])("a change gives %j", (selection, description) => {
	expect(describeSelection(selection)).toBe(description);
});
