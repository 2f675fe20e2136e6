export { blocks, facts, getFileName, heading, list, note, paragraph, figurePlaceholder, table } from "./document.js";
export {
  describeError,
  formatFlag,
  formatRemedyFlags,
  getRemedyVerb,
  groupRemedies,
  isIncompleteRemedy,
  quoteShellWord,
} from "./errors.js";
export { toJson } from "./json.js";
export { escapeControlCharacters } from "./layout.js";
export {
  formatBracket,
  formatCount,
  formatInterval,
  formatList,
  formatLower,
  formatNumber,
  formatPercent,
  formatUpper,
  formatPlural,
} from "./numbers.js";
export { formatBoundLabel } from "./results/curve.js";
export { formatRowDetails } from "./results/fit.js";
export { createPredictionNotes, formatPredictionIntervalNote } from "./results/predict.js";
