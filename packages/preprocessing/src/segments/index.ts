export { LocalSegmentReader } from "./reader.js";
export type { SegmentedTable, SegmentWorker } from "./types.js";
