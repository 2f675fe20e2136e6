export { concatenateParts, createPartsTable, type PartsSchema, type PartsTable } from "./concatenate.js";
export { openParts } from "./open.js";
export type { Part } from "./part.js";
export { findCommonDirectory, isAuxiliaryName } from "./paths.js";
