export { fitJson } from "./fit/result.js";
export { modelCoefficients } from "./model/model.js";
export { readTarget } from "./plan/target-file.js";
