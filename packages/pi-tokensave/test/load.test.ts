import { globSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { setImmediate } from "node:timers/promises";
import { expect, test } from "vitest";
import { load } from "../src/load.ts";

test("an import starts only when the one before it has ended, even in failure", async () => {
	const first = Promise.withResolvers();
	const started = [];
	const results = Promise.allSettled([
		load(() => {
			started.push("first");
			return first.promise;
		}),
		load(async () => {
			started.push("second");
			return "module";
		}),
	]);
	await setImmediate();
	expect(started).toEqual(["first"]);
	first.reject("missing");
	expect(await results).toEqual([
		{ status: "rejected", reason: "missing" },
		{ status: "fulfilled", value: "module" },
	]);
});

test("the source imports none of its own files late without waiting its turn", () => {
	const files = globSync(join(import.meta.dirname, "../src/**/*.ts"));
	expect(files.length).toBeGreaterThan(0);
	const outOfTurn = /(?<!(?:load\(|importCode: )\(\) => )import\("\.|\bimportCode\(\)(?!:)/;
	expect(files.filter((file) => outOfTurn.test(readFileSync(file, "utf8")))).toEqual([]);
});
