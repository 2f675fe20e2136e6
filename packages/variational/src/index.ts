export { almostFixedPointBound, type AlmostFixedPointParameters } from "./bounds/almost-fixed-point.js";
export type { Bound, BoundName } from "./bounds/bound.js";
export { largeRadiusBound, type LargeRadiusParameters } from "./bounds/large-radius.js";
export { ceilingBound, fixedPointBound, limitBound, normBound } from "./bounds/limits.js";
export { secantBounds } from "./bounds/secant.js";
export { candidateCurve, type Candidate, type CandidateCurve, type CandidateProblem } from "./candidates.js";
export { ErrorCurve, errorCurve, type CurveFit, type CurveOptions, type CurvePoint } from "./curve.js";
export {
  createCeiling,
  createFloor,
  errorCeiling,
  errorFloor,
  type CurveProblem,
  type FloorProblem,
  type NoiseBoundOptions,
} from "./noise-bounds.js";
export type { Line } from "./probe.js";
export { readCurveProblem, type ReadOptions } from "./read-problem.js";
export { secantBracket, type Secant, type SecantRadii } from "./secants.js";
export { summariseCurve, type CurveSummary, type SummaryOptions } from "./summary.js";
