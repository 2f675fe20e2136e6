export type { Constant, ConstantStatus } from "./bracket.js";
export type { SearchOptions } from "./budget.js";
export { compatibilityConstant, type Compatibility, type CompatibilityOptions } from "./compatibility/constant.js";
export {
  isometryConstant,
  sparseEigenvalues,
  type Isometry,
  type IsometryOptions,
  type IsometryOrder,
  type SparseEigenvalues,
} from "./isometry/constant.js";
export {
  restrictedEigenvalue,
  type RestrictedEigenvalue,
  type RestrictedEigenvalueOptions,
} from "./restricted/constant.js";
export type { Proof } from "./restricted/bracket-state.js";
export { adversarialTarget, type Adversary, type AdversaryOptions } from "./theorems/adversarial-target.js";
export {
  coneWidth,
  largeLambdaBounds,
  strongSignalBound,
  type LargeLambdaBounds,
  type LargeLambdaOptions,
  type StrongSignalOptions,
} from "./theorems/large-lambda.js";
export type { Dimensions } from "./theorems/lasso.js";
export { smallLambdaBound, type SmallLambdaBound, type SmallLambdaOptions } from "./theorems/small-lambda.js";
export type { Conclusion, Hypothesis, TheoremStatement } from "./theorems/statement.js";
