export type { Dataset } from "./dataset.js";
export { summarize, type Data, type MatrixData, type RowData } from "./input.js";
export type { DataOptions, SummaryOptions } from "./options.js";
export { mergeSummaries, type TableSummary } from "./table-summary.js";
