export { AndersonAccelerator } from "./anderson.js";
export { CHOLESKY_BLOCK } from "./cholesky.js";
export { ClampMatrix, type ClampedColumn } from "./clamp-matrix.js";
export { ColumnMatrix } from "./column-matrix.js";
export type { ColumnSpace } from "./column-space.js";
export { deserializeDesign } from "./deserialize.js";
export { SparseDesign } from "./sparse.js";
export { CoordinateDescentKernel } from "./coordinate-descent-kernel.js";
export {
  UNIT_ROUNDOFF,
  addScaled,
  countNonZero,
  distance,
  dot,
  findSupport,
  gather,
  isEqual,
  maxAbs,
  norm,
  range,
  scale,
  subtract,
  sum,
  sumAbs,
  toFiniteVector,
} from "./vectors.js";
export { compressDesign, shouldCompress, shouldUseCompressed } from "./compression.js";
export { computeLeastSquaresResidual, solveConjugateGradient } from "./conjugate-gradient.js";
export type { ConjugateGradientOptions, ConjugateGradientResult } from "./conjugate-gradient.js";
export { orthogonalize } from "./orthogonalize.js";
export * from "./sparse-factor/index.js";
export { createRunningProduct, type RunningProduct } from "./running-product.js";
export { diagonalize } from "./symmetric-eigen.js";
