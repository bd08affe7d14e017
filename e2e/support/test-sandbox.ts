import { onTestFinished } from "vitest";
import { createSandbox, type SandboxOptions } from "./sandbox.ts";

/** A sandbox that closes, with every Pi started in it, when the test ends. */
export async function testSandbox(options?: SandboxOptions) {
	const sandbox = await createSandbox(options);
	onTestFinished(sandbox.close);
	return sandbox;
}
