// The entry "@tightfit/regression/fit": what the commands `fit` and `predict` need, without the audit's load time.
export { fit } from "./fit.js";
export { fitJson, type FitResult } from "./result.js";
export type { Model } from "../model/model.js";
export { parseModel, serializeModel } from "../model/file.js";
export { predict, predictBlocks, type Predictions } from "../predict/predict.js";
