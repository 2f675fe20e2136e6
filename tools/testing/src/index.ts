export * from "./naive.js";
export * from "./penalty-samplers.js";
export * from "./problems.js";
export * from "./samples.js";
