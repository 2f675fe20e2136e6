import { addScaled, distance } from "@tightfit/linalg/internal";
import { converged, solvePath } from "@tightfit/solvers";
import { createCeiling, createFloor, summariseCurve, type CurveSummary } from "@tightfit/variational";
import { SLIDERS, type Settings } from "./settings.js";
import { simulateStudy, type Study } from "./study.js";

const RADIUS_COUNT = 40;
const LAMBDA_COUNT = 20;
/** The relative error of the curves, which is below one pixel. */
const ACCURACY = 1e-3;
const TOLERANCE = 1e-6;

export type Sweep = Array<{ lambda: number; floor: number; error: number; ceiling: number }>;

export interface Scene {
  curve: CurveSummary;
  sweep: Sweep;
}

let cached: { key: string; study: Study; sweep: Sweep } | undefined;

export function computeScene(settings: Settings): Scene {
  // The cache key omits lambda, on which neither the study nor its sweep depends.
  const key = JSON.stringify({ ...settings, lambda: 0 });
  if (cached?.key !== key) {
    const study = simulateStudy(settings);
    const sweep = computeSweep(study);
    cached?.study.design.dispose();
    cached = { key, study, sweep };
  }
  const { study, sweep } = cached;
  const { lambda } = settings;
  const problem = { ...study, penalty: study.penalty.scaled(lambda) };
  const curve = summariseCurve(problem, { points: 4, plotPoints: RADIUS_COUNT, accuracy: ACCURACY });
  // Include the chosen lambda: between grid points, the interpolated floor can be above the error.
  const chosenRow = { lambda, floor: curve.floor, error: curve.error, ceiling: curve.ceiling ?? Infinity };
  return { curve, sweep: [...sweep, chosenRow].sort((a, b) => a.lambda - b.lambda) };
}

function computeSweep({ design, target, noise, penalty }: Study): Sweep {
  const { min, max } = SLIDERS.lambda;
  const lambdas = Array.from({ length: LAMBDA_COUNT }, (_, k) => max - ((max - min) * k) / (LAMBDA_COUNT - 1));
  const options = { tolerance: TOLERANCE };
  const mean = design.times(target);
  const path = solvePath(design, addScaled(mean, 1, noise), penalty, lambdas, options);
  const [floors, ceilings] = [
    createFloor(design, penalty, options),
    createCeiling(design, target, penalty, options),
  ].map((bound) => {
    const values = bound.along(noise, lambdas);
    bound.dispose();
    return values;
  });
  return lambdas.map((lambda, k) => ({
    lambda,
    floor: floors[k].value,
    error: distance(design.times(converged(path.at(k)).coefficients), mean),
    ceiling: ceilings[k].value,
  }));
}
