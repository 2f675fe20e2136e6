export { randomStream } from "@tightfit/core";
export {
  curveTail,
  distancesFromPeak,
  errorTail,
  meanMedianGap,
  peakBound,
  rangesFromPeak,
  type PeakBound,
  type PeakDistances,
  type PeakRanges,
} from "./concentration.js";
export type { Experiment } from "./experiment.js";
export { meanInterval, newDrawInterval, quantileInterval, type IntervalOptions, type Sample } from "./intervals.js";
export {
  meanCurve,
  type CurveDraw,
  type CurveExperiment,
  type MeanCurve,
  type MeanCurveOptions,
} from "./mean-curve.js";
export { noiseEvents, type NoiseEventProblem, type NoiseEvents, type Truth } from "./noise-events.js";
export { drawNoise, type NoiseLaw, type NoiseOptions, type NoiseSampler } from "./noise.js";
export { sparsePacking, type Packing, type PackingOptions, verifyPacking } from "./packing.js";
export {
  describeSample,
  simulateErrors,
  simulatePath,
  type Distribution,
  type DistributionOptions,
  type PathPoint,
  type SimulationOptions,
} from "./simulate.js";
export { createSimulator, mergeDraws, type DrawRange, type Draws, type Quantity, type Simulator } from "./simulator.js";
