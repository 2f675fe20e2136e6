export { checkpoint } from "./cancellation.js";
export { formatValue } from "./errors.js";
export { withJsonArrays } from "./json.js";
export { findNearestName } from "./nearest-name.js";
export * from "./options/index.js";
export { createFixedRandomStream, DEFAULT_SEED } from "./random.js";
export {
  createArgumentError,
  validateAtLeast,
  validateChoice,
  validateFinite,
  validateInteger,
  validateKeys,
  validateList,
  validateNonNegative,
  validateNumber,
  validatePositive,
  validateProbability,
} from "./validation.js";
