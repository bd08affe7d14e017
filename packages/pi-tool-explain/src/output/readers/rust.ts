import { rustPanic } from "../crashes.ts";
import {
	failedTest,
	firstMatch,
	judged,
	located,
	numberBefore,
	type Reader,
	statementsIn,
	textAfter,
	upTo,
} from "../reader.ts";

const rustc: Reader = {
	statements(text) {
		const diagnostics = statementsIn(text, /^(error|warning)(?:\[\w+\])?: .*\n *--> \S+\.rs:/gm, ([, level]) => ({
			...(level === "error" ? { errors: 1 } : { warnings: 1 }),
			oneOfMany: "",
		}));
		// A crate that is built twice, as a library and as tests, reports the same errors twice.
		const crates = statementsIn(text, /^error: (?:could not compile `|aborting due to ).*/gm, () => ({
			verdict: "fail",
		}));
		const finished = statementsIn(text, /^ +Finished \S.* target\(s\) in .*/gm, () => ({ verdict: "pass" }));
		const [crate, ...others] = crates;
		if (!crate || others.length > 0) return [...diagnostics, ...crates, ...finished];
		return [{ ...crate, errors: numberBefore("previous error", crate.line) }, ...finished];
	},
	failure(text) {
		const diagnostic = firstMatch(/^(error(?:\[\w+\])?: .*)\n *--> (\S+\.(?:rs|toml):\d+:\d+)/m, text);
		if (diagnostic) return located(diagnostic[2], diagnostic[1] ?? "");
		return firstMatch(/^(?:\S+\.rs:\d+:\d+: error|error\[E\d+\]).*/m, text)?.[0];
	},
};

const cargoTest: Reader = {
	statements: (text) => [
		...statementsIn(
			text,
			/^test result: (?:ok|FAILED)\. (\d+) passed; (\d+) failed; .*/gm,
			([line, passed, failed]) => ({
				// Benchmarks are measured, and neither pass nor fail.
				...judged(numberBefore("measured", line) > 0 ? {} : { passed: Number(passed), failed: Number(failed) }),
				oneOfMany: "test result: ",
			}),
		),
		...statementsIn(text, /^error: (?:(?:doc)?test failed, to rerun|\d+ targets? failed).*/gm, () => ({
			verdict: "fail",
		})),
	],
	failure(text) {
		const heading = firstMatch(/^---- (.+) stdout ----$/m, text);
		if (heading) {
			const details = upTo(/^(?:---- |failures:$)/m, textAfter(heading));
			return failedTest(heading[1], rustPanic(details) ?? /^(?:Error|error\[\w+\]|note): .*/m.exec(details)?.[0]);
		}
		const name = (firstMatch(/^test (.+) \.\.\. FAILED$/m, text) ?? firstMatch(/^failures:\n {4}(\S.*)/m, text))?.[1];
		if (name === undefined) return undefined;
		const panic = text.indexOf(`thread '${name}'`);
		return failedTest(name, panic < 0 ? undefined : rustPanic(text.slice(panic)));
	},
};

const nextest: Reader = {
	statements: (text) =>
		statementsIn(text, /^ +Summary \[ *[\d.]+s\] \S+ tests? run: (.*)/gm, ([, list = ""]) =>
			judged({ passed: numberBefore("passed", list), failed: numberBefore("failed", list) }),
		),
	failure: (text) => failedTest(firstMatch(/^ +FAIL \[ *[\d.]+s\] (.*)/m, text)?.[1], undefined),
};

const rustfmt: Reader = {
	statements: () => [],
	failure(text) {
		const place = firstMatch(/^Diff in (\S+\.rs(?::| at line )\d+):$/m, text)?.[1];
		return place && located(place, "not formatted");
	},
};

export const RUST_READERS: Reader[] = [rustc, cargoTest, nextest, rustfmt];
