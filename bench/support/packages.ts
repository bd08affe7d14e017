import { execFileSync } from "node:child_process";
import { cpSync, existsSync, globSync, mkdirSync, mkdtempSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { CACHE_DIR } from "../../scripts/programs.ts";

export interface Source {
	/** `pypi` gives the source distribution, and `maven` the sources jar. */
	registry: keyof typeof FETCHERS;
	package: string;
	version: string;
}

/** Each downloads into an empty directory with the registry's own client, and gives the unpacked package's place. */
const FETCHERS = {
	pypi(directory: string, name: string, version: string) {
		run(directory, "python3", "-m", "pip", "download", "--no-deps", "--no-binary", name, `${name}==${version}`);
		return unpackTarball(directory, "*.tar.gz");
	},
	"pypi-wheel"(directory: string, name: string, version: string) {
		const anyPython = ["--only-binary", ":all:", "--ignore-requires-python"];
		run(directory, "python3", "-m", "pip", "download", "--no-deps", ...anyPython, `${name}==${version}`);
		return unpackZip(directory, "*.whl");
	},
	npm(directory: string, name: string, version: string) {
		run(directory, "npm", "pack", `${name}@${version}`);
		return unpackTarball(directory, "*.tgz");
	},
	crates(directory: string, name: string, version: string) {
		run(directory, "cargo", "init", "--name", "fetcher", "--vcs", "none");
		run(directory, "cargo", "add", `${name}@=${version}`);
		run(directory, "cargo", "vendor", "--versioned-dirs");
		return join(directory, "vendor", `${name}-${version}`);
	},
	go: (directory: string, name: string, version: string): string =>
		JSON.parse(run(directory, "go", "mod", "download", "-json", `${name}@${version}`)).Dir,
	maven(directory: string, name: string, version: string) {
		run(directory, "mvn", "-q", "dependency:copy", `-Dartifact=${name}:${version}:jar:sources`, "-DoutputDirectory=.");
		return unpackZip(directory, "*.jar");
	},
};

/** The directory of a published package, unpacked once into the cache. Copy it before changing it. */
export function fetchPackage({ registry, package: name, version }: Source) {
	const cacheName = `${registry}-${name}-${version}`.replace(/[/:@]/g, "-");
	return cached(cacheName, (directory) => FETCHERS[registry](directory, name, version));
}

/** The `node_modules` of npm packages, given as `name@version`, that only the benchmarks need. */
export function installModules(...packages: string[]) {
	const prefix = cached(`modules-${packages.join("-").replace(/[/@]/g, "-")}`, (directory) => {
		writeFileSync(join(directory, "package.json"), "{}");
		run(directory, "npm", "install", ...packages);
		return directory;
	});
	return join(prefix, "node_modules");
}

/** The cache's directory of this name. `make` fills it the first time: it gets an empty directory and names what to keep. */
export function cached(name: string, make: (directory: string) => string) {
	const target = join(CACHE_DIR, name);
	if (existsSync(target)) return target;
	console.error(`Fetching ${name} into ${target}`);
	mkdirSync(CACHE_DIR, { recursive: true });
	const work = mkdtempSync(`${target}.partial-`);
	try {
		mkdirSync(join(work, "download"));
		cpSync(make(join(work, "download")), join(work, "copy"), { recursive: true, verbatimSymlinks: true });
		// Go's module cache is read-only, and a copy keeps that.
		run(work, "chmod", "-R", "u+w", "copy");
		if (!existsSync(target)) renameSync(join(work, "copy"), target);
	} finally {
		rmSync(work, { recursive: true });
	}
	return target;
}

export function run(cwd: string, program: string, ...args: string[]) {
	return execFileSync(program, args, { cwd, encoding: "utf8", stdio: "pipe", maxBuffer: 2 ** 30 });
}

function unpackTarball(directory: string, pattern: string) {
	const [archive] = globSync(pattern, { cwd: directory });
	mkdirSync(join(directory, "unpacked"));
	run(directory, "tar", "--no-same-owner", "--strip-components=1", "-C", "unpacked", "-xzf", archive);
	return join(directory, "unpacked");
}

function unpackZip(directory: string, pattern: string) {
	const [archive] = globSync(pattern, { cwd: directory });
	run(directory, "python3", "-m", "zipfile", "-e", archive, "unpacked");
	return join(directory, "unpacked");
}
