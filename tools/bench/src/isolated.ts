// The entry point of `BenchmarkRunner.measureIsolated`. It prints the setup time, and then the measurement.
import { writeSync } from "node:fs";
import { measureOnce } from "./timing.js";

const [moduleUrl, name, argument] = process.argv.slice(2);
const exported = (await import(moduleUrl)) as Record<string, (argument: unknown) => Promise<() => unknown>>;
const task = await exported[name](JSON.parse(argument));
// Synchronous, because the process may be killed during the task.
writeSync(1, `${performance.now()}\n`);
console.log(JSON.stringify(await measureOnce(task)));
