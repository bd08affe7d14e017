import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, readdirSync, readFileSync, renameSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { expect, test } from "vitest";
import { PACKAGES } from "../../scripts/pack.ts";
import { installTarballs, managePackage, npmName } from "../support/install.ts";
import { bash, call, textOf } from "../support/model.ts";
import { startRpc } from "../support/rpc.ts";
import { REPO } from "../support/sandbox.ts";
import { testSandbox } from "../support/test-sandbox.ts";
import { copyRxjs, indexProject, NO_TOKENSAVE } from "../support/tokensave.ts";
import { startTui } from "../support/tui.ts";

const COMMANDS = { "pi-tool-explain": "tool-explain", "pi-time-awareness": "time", "pi-tokensave": "tokensave-status" };
const GIT_IDENTITY = Object.fromEntries(
	["AUTHOR", "COMMITTER"].flatMap((role) => [
		[`GIT_${role}_NAME`, "Test"],
		[`GIT_${role}_EMAIL`, "test@example.invalid"],
	]),
);

/** Each extension's main path, including the libraries that it loads only when they are needed. */
const MAIN_PATHS = {
	async "pi-tool-explain"(pi) {
		await pi.turn(bash("node -p '6 * 7 + 1000'"), bash("ls"));
		expect(await pi.waitFor("✓ bash tool completed: Scripted summary")).not.toContain("1042");
		pi.press("\x0f");
		await pi.waitFor(/\$ node -p '6 \* 7 \+ 1000'\s+1042/);
		pi.press("\x0f");
	},
	async "pi-time-awareness"(pi, { model }) {
		await pi.turn(call("time"));
		expect(textOf(model.requests[0].messages.at(-1))).toMatch(/\n\nTime anchor: /);
		expect(textOf(model.requests.at(-1).messages.at(-1))).toMatch(/^\{"display":"\w{3} .+UTC\+00:00","unixMs":\d+\}$/);
	},
	async "pi-tokensave"(pi, { model, agentDir }) {
		const lastResult = () => textOf(model.requests.at(-1).messages.findLast(({ role }) => role === "tool"));
		if (!NO_TOKENSAVE) {
			await pi.turn(call("tokensave_find_symbol", { name: "ReplaySubject" }));
			expect(lastResult()).toMatch(/src\/internal\/ReplaySubject\.ts\W+37\b/);
			await pi.turn(bash("rg AsyncSubject ."));
			expect(lastResult()).toMatch(/src\/internal\/AsyncSubject\.ts[\s\S]*tokensave_symbol/);
		}
		pi.submit("/tokensave-mode prefer");
		await expect.poll(() => existsSync(join(agentDir, "pi-tokensave.json"))).toBe(true);
	},
};

async function loadedPackages(sandbox, extensions = []) {
	const pi = await startRpc(sandbox, { extensions });
	const { commands } = await pi.send({ type: "get_commands" });
	await pi.quit();
	expect(pi.stderr()).toBe("");
	return PACKAGES.filter((name) => commands.some((command) => command.name === COMMANDS[name]));
}

function prepareIndex(sandbox) {
	if (NO_TOKENSAVE) return;
	copyRxjs(sandbox);
	sandbox.commit();
	indexProject(sandbox);
}

async function expectWorking(sandbox, names, extensions = []) {
	if (names.includes("pi-tokensave")) prepareIndex(sandbox);
	expect(await loadedPackages(sandbox, extensions)).toEqual(names);
	const pi = await startTui(sandbox, { extensions });
	for (const name of names) await MAIN_PATHS[name](pi, sandbox);
	expect(await pi.quit()).toBe(0);
}

/** Serves the repositories under the sandbox's `served` folder over git's own protocol. Gives a `git:` source prefix. */
async function serveGit(sandbox) {
	const daemon = [
		"daemon",
		"--inetd",
		"--export-all",
		"--log-destination=none",
		`--base-path=${join(sandbox.dir, "served")}`,
	];
	const server = createServer({ pauseOnConnect: true }, (socket) => {
		spawn("git", daemon, { stdio: [socket, socket, "ignore"] }).on("exit", () => socket.destroy());
	});
	await once(server.listen(0, "127.0.0.1"), "listening");
	sandbox.onClose(() => server.close());
	return `git:git://127.0.0.1:${server.address().port}`;
}

const release = (name, directory) =>
	spawnSync(process.execPath, [join(REPO, "scripts/release-git.ts"), name, directory], {
		env: { ...process.env, ...GIT_IDENTITY },
		encoding: "utf8",
	});

test.each(PACKAGES)("%s works from its tarball, and pi remove takes it out", async (name) => {
	const sandbox = await testSandbox();
	await installTarballs(sandbox, [name]);
	const installed = join(sandbox.agentDir, "npm/node_modules", npmName(name));
	expect(readdirSync(installed)).toEqual(expect.arrayContaining(["CHANGELOG.md", "LICENSE", "README.md", "dist"]));
	expect(readFileSync(join(installed, "dist/LIBRARY-LICENSES.txt"), "utf8")).toContain("write-file-atomic 7");
	await expectWorking(sandbox, [name]);
	await managePackage(sandbox, "remove", `npm:${npmName(name)}`);
	expect(await loadedPackages(sandbox)).toEqual([]);
	expect(existsSync(installed)).toBe(false);
});

test("a tarball works in the oldest Pi that is supported", async () => {
	const sandbox = await testSandbox();
	await installTarballs(sandbox, ["pi-time-awareness"]);
	await MAIN_PATHS["pi-time-awareness"](await startTui(sandbox, { version: "0.84" }), sandbox);
});

test.each([
	["the newest Pi", undefined],
	["Pi 1.3", "1.3"],
])("tarballs work after /reload in %s", async (_, version) => {
	const names = ["pi-time-awareness", "pi-tool-explain"];
	const sandbox = await testSandbox();
	await installTarballs(sandbox, names);
	const pi = await startTui(sandbox, { version });
	pi.submit("/reload");
	await pi.waitFor("Reloaded");
	for (const name of names) await MAIN_PATHS[name](pi, sandbox);
});

test.skipIf(NO_TOKENSAVE)("a session that has not yet used an updated package asks for /reload", async () => {
	const sandbox = await testSandbox();
	await installTarballs(sandbox, ["pi-tokensave"]);
	prepareIndex(sandbox);
	// Writing the rules for the first time would load the rest of the package.
	await (await startTui(sandbox)).quit();
	const pi = await startTui(sandbox);
	const dist = join(sandbox.agentDir, "npm/node_modules", npmName("pi-tokensave"), "dist");
	const later = readdirSync(dist).find((file) => file.startsWith("later-"));
	renameSync(join(dist, later), join(dist, "later-new.cjs"));
	sandbox.write(join(dist, "index.js"), readFileSync(join(dist, "index.js"), "utf8").replace(later, "later-new.cjs"));

	await pi.turn(call("tokensave_find_symbol", { name: "ReplaySubject" }), bash("grep -rl AsyncSubject src"));
	const results = sandbox.model.requests.at(-1).messages.filter(({ role }) => role === "tool");
	expect(results.map(textOf)).toEqual([
		"pi-tokensave was updated or removed after Pi started, so Pi needs a /reload.",
		expect.stringContaining("src/internal/AsyncSubject.ts"),
	]);
	pi.submit("/reload");
	await pi.waitFor("Reloaded");
	await MAIN_PATHS["pi-tokensave"](pi, sandbox);
});

test.skipIf(NO_TOKENSAVE)("a session that has asked one question needs none of the package's files", async () => {
	const sandbox = await testSandbox();
	await installTarballs(sandbox, ["pi-tokensave"]);
	prepareIndex(sandbox);
	await (await startTui(sandbox)).quit();
	const pi = await startTui(sandbox);
	await pi.turn(call("tokensave_status"));
	rmSync(join(sandbox.agentDir, "npm/node_modules"), { recursive: true });
	await MAIN_PATHS["pi-tokensave"](pi, sandbox);
});

test.each(PACKAGES)("%s works with -e", async (name) => {
	await expectWorking(await testSandbox(), [name], [join(REPO, "packages", name)]);
});

test("the whole repository works through git, with no build", async () => {
	const sandbox = await testSandbox();
	const served = join(sandbox.dir, "served/owner/extensions");
	const listed = execFileSync("git", ["ls-files", "-z", "--cached", "--others", "--exclude-standard"], {
		cwd: REPO,
		encoding: "utf8",
	});
	const files = listed.split("\0").filter((file) => file && existsSync(join(REPO, file)));
	expect(files.filter((file) => file.includes("/dist/"))).toEqual([]);
	for (const file of files) cpSync(join(REPO, file), join(served, file));
	for (const args of [["init"], ["add", "--all"], ["commit", "--message", "Snapshot"]])
		sandbox.git("-C", served, ...args);
	await managePackage(sandbox, "install", `${await serveGit(sandbox)}/owner/extensions`);
	await expectWorking(sandbox, PACKAGES);
}, 600_000);

test.each(["pi-tokensave", "pi-time-awareness"])("%s works alone from its release repository", async (name) => {
	const sandbox = await testSandbox();
	const served = join(sandbox.dir, "served/owner", name);
	expect(release(name, served)).toMatchObject({ status: 0, stderr: "" });
	expect(release(name, served)).toMatchObject({ status: 1, stderr: expect.stringContaining("already has v") });
	await managePackage(sandbox, "install", `${await serveGit(sandbox)}/owner/${name}`);
	await expectWorking(sandbox, [name]);
});

test("the release script leaves another project's directory alone", async () => {
	const sandbox = await testSandbox({ files: { "notes.txt": "Mine" } });
	sandbox.commit();
	expect(release("pi-tokensave", sandbox.project)).toMatchObject({
		status: 1,
		stderr: expect.stringContaining("Nothing was changed"),
	});
	expect(readdirSync(sandbox.project)).toEqual([".git", "notes.txt"]);
});
