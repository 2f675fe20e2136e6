export {
  binomialCdf,
  chiCdf,
  chiQuantile,
  chiRatioQuantile,
  squaredCosineSurvival,
  computeClopperPearsonLowerBound,
  computeLipschitzQuantileBound,
  normalCdf,
  normalQuantile,
} from "./distributions.js";
export {
  DEFAULT_CONFIDENCE_LEVEL,
  getMinDrawsForNewDraw,
  getMinDrawsForQuantile,
  validateDrawsForQuantile,
  computeSampleMean,
  computeSampleQuantile,
} from "./intervals.js";
export { averageCurves, createCurveSampler, chooseRadiiNearPeak } from "./mean-curve.js";
export { isGaussian } from "./noise.js";
export { validateDistributionOptions, describePath, getPathQuantities } from "./simulate.js";
