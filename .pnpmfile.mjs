export const hooks = {
	// A checkout runs from src with no build. A packed package has only dist, which holds utils and every library.
	// Without `type`, Pi does not first try a native import, which fails or else loads a second copy of Pi.
	beforePacking: ({
		type: _type,
		scripts: _scripts,
		dependencies: _inlined,
		devDependencies: _tools,
		...manifest
	}) => ({
		...manifest,
		pi: { extensions: ["./dist/index.js"] },
	}),
};
