export { PROGRESS_OPTIONS, SEED_OPTIONS, SIGNAL_OPTIONS, type TaskOptions } from "./common.js";
export { parseNumber, parseNumberList } from "./number-text.js";
export {
  defineOptions,
  describeDefault,
  omitOptions,
  unlistOptions,
  validateOptions,
  validateOptionValues,
  type OptionDefinition,
  type OptionSchema,
  type OptionType,
  type OptionValues,
} from "./schema.js";
export {
  acceptText,
  booleanType,
  choiceType,
  columnType,
  customType,
  integerType,
  numberListType,
  numberType,
  recordType,
  textListType,
  textType,
  type TextOptionType,
} from "./types.js";
