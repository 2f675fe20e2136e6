export { csvLine } from "./csv-output.js";
export { tableFromColumns, tableFromRows } from "./memory.js";
export { NameIndex, findColumn } from "./names.js";
export type { Format, ReadOptions } from "./options.js";
export { readTable, tableFromText } from "./read.js";
export { blobSource, slicedSource, type Source } from "./source.js";
export { readColumns, type Block, type BlockOptions, type Cell, type SparseTable, type Table } from "./table.js";
