import { expect, test } from "vitest";
import { isAtLeast } from "../src/version.ts";

test.each([
	["1.3.0", "1.3.0", true],
	["1.11.0", "1.3.0", true],
	["2.0.0-beta.1", "1.3.0", true],
	["1.2.9", "1.3.0", false],
	["0.84.0", "0.87.0", false],
])("%s is at least %s: %s", (version, oldest, expected) => {
	expect(isAtLeast(version, oldest)).toBe(expected);
});
