import { readFileSync } from "node:fs";

// Loaded into Pi with --import. Every Date then runs ahead by the milliseconds in a file that the test rewrites.
const RealDate = Date;
const now = () => RealDate.now() + Number(readFileSync(process.env.CLOCK_SHIFT_FILE, "utf8"));
globalThis.Date = new Proxy(RealDate, {
	construct: (target, args, newTarget) => Reflect.construct(target, args.length > 0 ? args : [now()], newTarget),
	get: (target, key) => (key === "now" ? now : target[key]),
});
