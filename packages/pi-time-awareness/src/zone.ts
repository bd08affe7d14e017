import type { Reading } from "./format.ts";

// Intl also takes abbreviations that are no IANA names, and reads BST as Bangladesh and AST as Alaska.
const ABBREVIATION = /^(?!CET|EET|EST|GMT|HST|MET|MST|PRC|ROC|ROK|UCT|UTC|WET)[a-z]{3}$/i;

/** The clock at `unixMs` in an IANA zone, or in the runtime's own. Throws for an unknown zone. */
export function readingAt(unixMs: number, timeZone: string | undefined): Reading {
	// Date works with any TZ. Intl rejects the zone that it reports itself for an empty one.
	if (timeZone === undefined) return { unixMs, offsetMinutes: -Math.round(new Date(unixMs).getTimezoneOffset()) };
	const [, sign, hours = 0, minutes = 0] = /GMT([+-])(\d\d):(\d\d)/.exec(offsetFormat(timeZone).format(unixMs)) ?? [];
	return { unixMs, offsetMinutes: (sign === "-" ? -1 : 1) * (Number(hours) * 60 + Number(minutes)) };
}

export function localZoneName(): string {
	const name: string | undefined = new Intl.DateTimeFormat().resolvedOptions().timeZone;
	return name === undefined || name === "Etc/Unknown" ? "unnamed" : name;
}

function offsetFormat(timeZone: string): Intl.DateTimeFormat {
	try {
		if (ABBREVIATION.test(timeZone)) throw new RangeError("An abbreviation can mean several zones");
		return new Intl.DateTimeFormat("en-US", { timeZone, timeZoneName: "longOffset" });
	} catch (cause) {
		const shown = JSON.stringify(timeZone.slice(0, 60).replace(/\p{Cc}/gu, "?"));
		throw new Error(`Unknown time zone ${shown}. Use an IANA name such as "Asia/Shanghai".`, { cause });
	}
}
