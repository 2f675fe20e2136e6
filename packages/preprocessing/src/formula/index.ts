// Loaded on demand: only a formula, a date column or a model with derived terms needs these modules.
export { DerivedTerms } from "./derived-terms.js";
export { formatExpression } from "./expression.js";
export { TermEvaluator, type ColumnSource } from "./factor-values.js";
export { resolveFormula } from "./resolve.js";
export { parseExpression } from "./syntax.js";
