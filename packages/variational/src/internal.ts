export { NoiseBound } from "./noise-bounds.js";
