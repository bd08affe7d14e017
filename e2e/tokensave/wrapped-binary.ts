import { chmodSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Sandbox } from "../support/sandbox.ts";

/** Puts a script in front of the real TokenSave that logs each run, and can run shell code first to stage a fault. */
export function wrapBinary(sandbox: Sandbox) {
	const path = (name: string) => join(sandbox.dir, "wrapper", name);
	const script = [
		"#!/bin/sh",
		`echo "$$ $TOKENSAVE_SKIP_AGENT_MAINTENANCE $TOKENSAVE_UPDATE_CHECK $1 $2" >> '${path("log")}'`,
		`cd '${sandbox.project}'`,
		`[ -f '${path("before-")}'"$1" ] && . '${path("before-")}'"$1"`,
		`exec '${sandbox.env.TOKENSAVE_BIN}' "$@"`,
	];
	sandbox.write(path("log"), "");
	sandbox.env.TOKENSAVE_BIN = sandbox.write(path("tokensave"), `${script.join("\n")}\n`);
	chmodSync(path("tokensave"), 0o755);
	const runs = () =>
		readFileSync(path("log"), "utf8")
			.split("\n")
			.filter(Boolean)
			.map((line) => {
				const [pid, maintenance, updates, ...words] = line.split(" ");
				return { pid: Number(pid), offline: maintenance === "1" && updates === "off", command: words.join(" ").trim() };
			});
	const commands = () => runs().map(({ command }) => command);
	return {
		runs,
		commands,
		syncs: () => commands().filter((command) => command.startsWith("sync")).length,
		before: (subcommand: "sync" | "tool" | "init" | "--version", code: string) =>
			void sandbox.write(path(`before-${subcommand}`), code),
	};
}
