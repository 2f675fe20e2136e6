export { NESTED } from "./cells.js";
export type { ColumnProblem } from "./columns/converter.js";
export { scanTable, type ScanOptions, type TableScan, type TypedBlock } from "./columns/scan.js";
export { LIMITS, checkLimit } from "./limits.js";
export { tableFromCells, tableFromDataFrame, toCellArray, type ColumnValues, type DataFrame } from "./memory.js";
export { checkDistinct, createDefaultNames, findTableColumn, formatNameList, normalizeName, quote } from "./names.js";
export { FORMATS } from "./options.js";
export { formatRowLocation, getCell, type ColumnType } from "./table.js";
