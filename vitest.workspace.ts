import type { TestProjectInlineConfiguration } from "vitest/config";

const inRealPi = {
	testTimeout: 180_000,
	hookTimeout: 180_000,
	expect: { poll: { timeout: 30_000 } },
};

export const projects: TestProjectInlineConfiguration[] = [
	{ test: { name: "unit", include: ["packages/*/test/**/*.test.ts"], testTimeout: 60_000 } },
	{ test: { ...inRealPi, name: "e2e", include: ["e2e/**/*.test.ts"], exclude: ["e2e/installed"] } },
	// One file at a time, because each packs the packages into their own dist folders.
	{ test: { ...inRealPi, name: "installed", include: ["e2e/installed/*.test.ts"], fileParallelism: false } },
];
