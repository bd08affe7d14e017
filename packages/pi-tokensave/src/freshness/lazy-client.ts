import { load } from "../load.ts";
import { findBinary } from "../tokensave/binary.ts";
import type { Client } from "./client.ts";

/** A client whose code is loaded by the first question, to keep it out of Pi's start-up. */
export function createLazyClient(): Client {
	let loading: Promise<Client> | undefined;

	function loaded(): Promise<Client> {
		loading ??= load(() => import("./client.ts")).then(({ createClient }) => createClient());
		return loading;
	}

	return {
		hasBinary: () => findBinary(process.env) !== undefined,
		binary: async () => (await loaded()).binary(),
		read: async (...args) => (await loaded()).read(...args),
		readIfQuick: async (...args) => (await loaded()).readIfQuick(...args),
		inspect: async (...args) => (await loaded()).inspect(...args),
		catchUp: async (...args) => (await loaded()).catchUp(...args),
		sync: async (...args) => (await loaded()).sync(...args),
		create: async (...args) => (await loaded()).create(...args),
		rebuild: async (...args) => (await loaded()).rebuild(...args),
	};
}
