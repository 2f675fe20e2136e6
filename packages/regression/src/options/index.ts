// The entry "@tightfit/regression/options": the schemas alone, which the command loads before it parses its arguments.
export { AUDIT_OPTIONS } from "./audit.js";
export { CONSTANTS_OPTIONS } from "./constants.js";
export { DEMO_OPTIONS } from "./demo.js";
export { DENOISE_OPTIONS } from "./denoise.js";
export { EVALUATE_OPTIONS } from "./evaluate.js";
export { FIT_OPTIONS } from "./fit.js";
export { PENALTY_OPTIONS } from "./model.js";
export { PLAN_OPTIONS } from "./plan.js";
export { PREDICT_OPTIONS } from "./predict.js";
