// A separate entry point, because ml-matrix is slow to load and only the audit needs it.
export { BasisMap, type Columns } from "./basis.js";
export { CollapsedUnits } from "./collapsed-units.js";
export { createIdentityFactor, factorCovariance, type CovarianceFactor } from "./covariance.js";
export { computeErrorInterval, type ErrorIntervalOptions } from "./interval.js";
export {
  addInterceptToJacobian,
  createActiveSetJacobian,
  createFiniteDifferenceJacobian,
  tabulateJacobian,
} from "./jacobian.js";
export type { LinearOperator } from "./matrices.js";
export {
  createEstimatedModel,
  createKnownNoiseModel,
  createSandwichModels,
  createSaturatedModel,
  type HeldOutError,
  type NoiseModel,
  type VarianceCap,
} from "./noise-models.js";
export type { Pivot } from "./pivot.js";
export {
  hasFullLeverage,
  SandwichAccumulator,
  type SandwichEstimate,
  type SandwichOptions,
  type SandwichResult,
} from "./sandwich.js";
export {
  createUnitFactor,
  createWildBootstrapModels,
  estimateLeverages,
  type SpanOperators,
} from "./wild-bootstrap.js";
