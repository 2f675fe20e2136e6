export { InputError } from "@tightfit/core";
export { CholeskyFactor } from "./cholesky.js";
export type { CrossRequest } from "./column-matrix.js";
export { columnSpace, type ColumnSpace, type ColumnSpaceOptions } from "./column-space.js";
export { denseDesign, type DenseInput, type MatrixLike } from "./dense.js";
export {
  Design,
  type Moments,
  type Rescaling,
  type RowSelection,
  type SerializedDesign,
  type SparseData,
} from "./design.js";
export { identityDesign } from "./identity.js";
export { Screen } from "./screen.js";
export { sparseDesign, type SparseInput } from "./sparse.js";
export { Summary, type LeastSquares, type SummaryData, type SummaryScaling } from "./summary.js";
