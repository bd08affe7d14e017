import { globSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { getPackageDir } from "@earendil-works/pi-coding-agent";
import { expect, test } from "vitest";
import { maskForRequest } from "../../src/secrets/mask.ts";
import { describeCodemode, describeEdit, describeJson, describeWrite } from "../../src/summary/arguments.ts";
import { SILENT_PLACES } from "./places.ts";
import { ALPHABETS, isLeaked, seededRandom } from "./random-secrets.ts";

const CARRIERS = [
	(text: string) => describeCodemode(text),
	(text: string) => describeWrite({ path: "notes", content: text }),
	(text: string) => describeEdit({ path: "notes", oldText: "before", newText: text }),
	(text: string) => JSON.parse(describeJson("browser_type", { ref: "e12", text })).text,
];

test.each(Object.entries(ALPHABETS))("99% of random secrets of %s stay out of a request", (_name, alphabet) => {
	const random = seededRandom(1);
	const leaked = Array.from({ length: 2000 }, () => random.text(alphabet, 14 + random.below(7))).filter((secret) => {
		const text = random.pick(SILENT_PLACES).replace("§", () => secret);
		return isLeaked(secret, random.pick(CARRIERS)(text));
	});
	expect(leaked.length, leaked.join("  ")).toBeLessThanOrEqual(20);
});

test("each of many secrets in one run of text is masked, and the words between them are not", () => {
	const random = seededRandom(2);
	const secrets = Array.from({ length: 50 }, () => random.text(ALPHABETS["mixed case and digits"], 20));
	const masked = maskForRequest(JSON.stringify(secrets.map((value) => ({ environment: "production", value }))));
	expect(secrets.filter((secret) => isLeaked(secret, masked))).toEqual([]);
	expect(masked.match(/production/g)).toHaveLength(50);
});

test("a secret is masked whole when its ends look like words", () => {
	expect(maskForRequest("unlock internationalXk9mQ2vLp7RtWzStationery now")).toBe("unlock [masked] now");
});

test("99% of the identifiers and paths of Pi's source stay readable in a request", () => {
	const cwd = getPackageDir();
	const paths = globSync("{dist/core,dist/modes,examples}/**/*.{js,ts}", { cwd, exclude: ["**/node_modules"] });
	const names = new Set(paths.flatMap((path) => readFileSync(join(cwd, path), "utf8").match(/\b[a-z_]\w{9,}/gi) ?? []));
	for (const texts of [paths, [...names]]) {
		const masked = texts.filter((text) => maskForRequest(text) !== text);
		expect(texts.length).toBeGreaterThan(300);
		expect(masked.length / texts.length, masked.join(" ")).toBeLessThan(0.01);
	}
});
