export const hooks = {
	// A checkout runs from src with no build. A packed package has only dist, and must not name the private utils.
	beforePacking: ({ scripts: _scripts, devDependencies: _devDependencies, ...manifest }) => ({
		...manifest,
		pi: { extensions: ["./dist/index.js"] },
	}),
};
