export type { NormalEquations } from "./normal-equations.js";
export {
  addWeightedRows,
  countRows,
  createUniformRows,
  multiplyRows,
  multiplyRowsCompensated,
  type RowMatrix,
  selectRows,
  stackRows,
  transposeRows,
} from "./row-matrix.js";
export { createNormalEquations } from "./sparse-equations.js";
export { FactorSizeError } from "./supernodes.js";
