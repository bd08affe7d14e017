import { readFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { pack } from "../../scripts/pack.ts";
import { runPi } from "./pi.ts";
import { REPO, type Sandbox } from "./sandbox.ts";

export const npmName = (name: string): string =>
	JSON.parse(readFileSync(join(REPO, "packages", name, "package.json"), "utf8")).name;

/** Runs `pi install` or `pi remove`. Their npm reaches the registry as the developer's own does. */
export async function managePackage(sandbox: Sandbox, action: "install" | "remove", source: string) {
	const network = Object.entries(process.env).filter(([name]) =>
		/proxy|^NODE_EXTRA_CA_CERTS$|^npm_config_registry$/i.test(name),
	);
	const env = {
		...Object.fromEntries(network),
		npm_config_userconfig: join(homedir(), ".npmrc"),
		npm_config_cache: join(homedir(), ".npm"),
		npm_config_audit: "false",
	};
	const { code, stdout, stderr } = await runPi(sandbox, { args: [action, source], env });
	if (code !== 0) throw new Error(`pi ${action} ${source} failed:\n${stdout}${stderr}`);
}

/** Packs each package and installs the tarball. Never by its bare name, which on npm may be somebody else's. */
export async function installTarballs(sandbox: Sandbox, names: string[]) {
	for (const name of names)
		await managePackage(sandbox, "install", `npm:${npmName(name)}@file:${pack(name, sandbox.dir)}`);
}
