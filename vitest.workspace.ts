import type { TestProjectInlineConfiguration } from "vitest/config";

export const projects: TestProjectInlineConfiguration[] = [
	{ test: { name: "unit", include: ["packages/*/test/**/*.test.ts"], testTimeout: 60_000 } },
	{
		test: {
			name: "e2e",
			include: ["e2e/**/*.test.ts"],
			globalSetup: "e2e/support/global-setup.ts",
			testTimeout: 180_000,
			hookTimeout: 180_000,
			expect: { poll: { timeout: 30_000 } },
		},
	},
];
