import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { loadSettings } from "../src/settings.ts";

const valid = (mode: string, rules: boolean) => ({ status: "valid", value: { mode, rules } });
const invalid = (cause: string) => ({ status: "invalid", message: expect.stringContaining(cause) });

test.each([
	["the stored sample", readFileSync(new URL("fixtures/pi-tokensave.json", import.meta.url)), valid("prefer", false)],
	["an empty file", "", valid("enforce", true)],
	["Notepad's file", '\uFEFF{\r\n  "mode": "prefer"\r\n}\r\n', valid("prefer", true)],
	["an unknown mode", '{ "mode": "off" }', invalid('"mode" must be "enforce" or "prefer"')],
	["a quoted boolean", '{ "rules": "false" }', invalid('"rules" must be true or false, without quotes')],
])("%s", (_name, content, expected) => {
	const dir = mkdtempSync(join(tmpdir(), "settings-"));
	onTestFinished(() => rmSync(dir, { recursive: true }));
	writeFileSync(join(dir, "pi-tokensave.json"), content);
	expect(loadSettings({ path: dir, isKnown: true })).toEqual(expected);
});
