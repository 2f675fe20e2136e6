export { DEFAULT_SECONDS } from "./budget.js";
