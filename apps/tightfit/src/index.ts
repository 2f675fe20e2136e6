// Values are listed by name, so that nothing becomes public by accident. A snapshot test holds the list.
export { InputError, randomStream } from "@tightfit/core";
export {
  CholeskyFactor,
  Design,
  Screen,
  Summary,
  columnSpace,
  denseDesign,
  identityDesign,
  sparseDesign,
} from "@tightfit/linalg";
export {
  EmptyDomainError,
  Penalty,
  box,
  convexSequence,
  customPenalty,
  generalizedL1,
  gridEdges,
  group,
  l1,
  l1Ball,
  l2Ball,
  linearConstraint,
  monotone,
  nonnegative,
  normPower,
  penaltyFromSpec,
  ridge,
  simplex,
  slope,
  sumOf,
  totalVariation,
} from "@tightfit/penalties";
export { ConvergenceError, converged, createSolver, largestMultiplier, solve, solvePath } from "@tightfit/solvers";
export {
  ErrorCurve,
  almostFixedPointBound,
  candidateCurve,
  ceilingBound,
  createCeiling,
  createFloor,
  errorCeiling,
  errorCurve,
  errorFloor,
  fixedPointBound,
  largeRadiusBound,
  limitBound,
  normBound,
  readCurveProblem,
  secantBounds,
  secantBracket,
  summariseCurve,
} from "@tightfit/variational";
export {
  adversarialTarget,
  compatibilityConstant,
  coneWidth,
  isometryConstant,
  largeLambdaBounds,
  restrictedEigenvalue,
  smallLambdaBound,
  sparseEigenvalues,
  strongSignalBound,
} from "@tightfit/constants";
export {
  createSimulator,
  curveTail,
  describeSample,
  distancesFromPeak,
  drawNoise,
  errorTail,
  meanCurve,
  meanInterval,
  meanMedianGap,
  mergeDraws,
  newDrawInterval,
  noiseEvents,
  peakBound,
  quantileInterval,
  rangesFromPeak,
  simulateErrors,
  simulatePath,
  sparsePacking,
  verifyPacking,
} from "@tightfit/stochastic";
export {
  NameIndex,
  blobSource,
  csvLine,
  findColumn,
  readColumns,
  readTable,
  slicedSource,
  tableFromColumns,
  tableFromRows,
  tableFromText,
} from "@tightfit/tables";
export { mergeSummaries, summarize } from "@tightfit/preprocessing";
export {
  Problem,
  audit,
  constants,
  demo,
  demoStudy,
  denoise,
  evaluate,
  fit,
  fitProblem,
  handleJob,
  parseModel,
  plan,
  predict,
  predictBlocks,
  prepareProblem,
  serializeModel,
  simulateHouseSales,
} from "@tightfit/regression";
export {
  auditReport,
  constantsReport,
  curveReport,
  demoReport,
  denoiseReport,
  evaluationReport,
  fitReport,
  planReport,
  toText,
} from "@tightfit/report";

// Each package lists its public types by name.
export type * from "@tightfit/core";
export type * from "@tightfit/linalg";
export type * from "@tightfit/penalties";
export type * from "@tightfit/solvers";
export type * from "@tightfit/variational";
export type * from "@tightfit/constants";
export type * from "@tightfit/stochastic";
export type * from "@tightfit/tables";
export type * from "@tightfit/preprocessing";
export type * from "@tightfit/regression";
export type * from "@tightfit/report";

// Where packages use one name for different types, these take precedence.
export type { SummaryOptions } from "@tightfit/regression";
export type { Block, ReadOptions } from "@tightfit/tables";
