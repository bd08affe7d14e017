export const hooks = {
	// A checkout runs from src with no build. A packed package has only dist, and must not name the private utils.
	// Without `type`, Pi does not first try a native import, which fails or else loads a second copy of Pi.
	beforePacking: ({ type: _type, scripts: _scripts, devDependencies: _devDependencies, ...manifest }) => ({
		...manifest,
		pi: { extensions: ["./dist/index.js"] },
	}),
};
