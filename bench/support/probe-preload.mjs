import { renameSync, writeFileSync } from "node:fs";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";

// Loaded into Pi with --import. On SIGUSR2 it reports the CPU time so far; on SIGURG, the memory that is in use.
const report = (value) => {
	writeFileSync(`${process.env.PROBE_FILE}.next`, JSON.stringify(value));
	renameSync(`${process.env.PROBE_FILE}.next`, process.env.PROBE_FILE);
};
process.on("SIGUSR2", () => report((process.cpuUsage().user + process.cpuUsage().system) / 1000));
process.on("SIGURG", () => {
	setFlagsFromString("--expose-gc");
	const collect = runInNewContext("gc");
	// Dead buffers are freed in the background, and the next collection waits for that.
	collect();
	collect();
	const { heapUsed, external } = process.memoryUsage();
	report((heapUsed + external) / 2 ** 20);
});
