export { InputError, type Remedy } from "./errors.js";
export type { Bracket, Interval } from "./intervals.js";
export type { OnProgress, Progress } from "./progress.js";
export { randomStream, type RandomStream } from "./random.js";
