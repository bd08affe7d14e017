import { defineConfig } from "tsup";

const escaped = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;

// Run from a package's directory. Its dependencies and peers stay external; utils is neither, so it is inlined.
export default defineConfig({
	entry: ["src/index.ts"],
	format: "esm",
	target: "node22",
	// One file, so that an update during a session cannot take away a part that is yet to be loaded.
	splitting: false,
	removeNodeProtocol: false,
	clean: true,
	plugins: [
		{
			// V8 keeps each source text, at twice the size if it has one wide character. esbuild leaves those in patterns.
			name: "escape-wide-characters",
			renderChunk: (code) => ({ code: code.replace(/[\u0100-\uffff]/g, escaped) }),
		},
	],
});
