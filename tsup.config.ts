import { defineConfig } from "tsup";

// Run from a package's directory. Its dependencies and peers stay external; utils is neither, so it is inlined.
export default defineConfig({
	entry: ["src/index.ts"],
	format: "esm",
	target: "node22",
	splitting: false,
	removeNodeProtocol: false,
	clean: true,
});
