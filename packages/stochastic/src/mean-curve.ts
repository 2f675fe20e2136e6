// f = E F and its maximiser t_f (Theorem 5.1), by averaging the curve over draws of Gaussian noise.
import { InputError, type OnProgress, type Bracket, type Interval } from "@tightfit/core";
import { validateKeys, validatePositive, validateProbability, validateList } from "@tightfit/core/internal";
import { errorCurve } from "@tightfit/variational";
import { computeLipschitzQuantileBound } from "./distributions.js";
import { reduceExperiment, type Experiment } from "./experiment.js";
import { DEFAULT_CONFIDENCE_LEVEL, computeSampleMean } from "./intervals.js";
import { isGaussian } from "./noise.js";
import { validateDrawCount, MEAN_CURVE_KEYS } from "./options.js";
import { createSimulator } from "./simulator.js";

export type CurveExperiment = Omit<Experiment, "interceptColumn">;

/** M and a supergradient of M at each radius, for one draw. */
export interface CurveDraw {
  values: Bracket[];
  slopes: Bracket[];
}

export interface MeanCurve {
  /** t_f. The width of its interval decreases as the fourth root of the number of draws. */
  peak: Interval;
  /** Excludes radii below the critical radius, where f is −∞. `meanH` is null if the target violates a constraint. */
  points: { radius: number; f: Interval; meanH: Interval | null }[];
}

export interface MeanCurveOptions extends CurveExperiment {
  draws: number;
  /** The radii at which f is evaluated, and from which the peak is interpolated. By default they surround the peak. */
  radii?: ArrayLike<number>;
  level?: number;
  onProgress?: OnProgress;
}

/** Estimates Theorem 5.1's function f and its maximizer, with pointwise confidence intervals at `level`. */
export function meanCurve(options: MeanCurveOptions): MeanCurve {
  validateKeys("meanCurve", options, MEAN_CURVE_KEYS);
  const { draws, onProgress } = options;
  validateDrawCount("draws", draws);
  const radii = options.radii ? Array.from(options.radii) : chooseRadiiNearPeak(options);
  const sampler = createCurveSampler(options, radii);
  try {
    const curves = Array.from({ length: draws }, (_, draw) => {
      const curve = sampler.draw(draw);
      onProgress?.({ stage: "averaging curves", done: draw + 1, total: draws });
      return curve;
    });
    return averageCurves(curves, radii, options);
  } finally {
    sampler.dispose();
  }
}

/** Exceeds the index of every averaged draw, so that the radii are independent of those draws. */
const FIRST_PILOT_DRAW = 2 ** 40;

export function chooseRadiiNearPeak(experiment: CurveExperiment): number[] {
  const simulator = createSimulator({ ...experiment, interceptColumn: undefined });
  const pilotDraws = simulator.draw({ first: FIRST_PILOT_DRAW, count: 32, multipliers: [1], quantities: ["error"] });
  simulator.dispose();
  const meanError = computeSampleMean(pilotDraws.error[0]);
  return [-1, -0.5, -0.2, 0, 0.2, 0.5, 1, 2, 4].map((step) => meanError + step * experiment.sigma).filter((t) => t > 0);
}

/** Creates a sampler of error curves. Each curve depends only on its draw index. */
export function createCurveSampler(
  experiment: CurveExperiment,
  radii: readonly number[],
): { draw(index: number): CurveDraw; dispose(): void } {
  if (!isGaussian(experiment.noise)) throw new InputError("meanCurve is defined only for Gaussian noise.");
  validateList("radii", radii, validatePositive);
  const reduced = reduceExperiment({ ...experiment, interceptColumn: undefined });
  const { design, target } = reduced;
  return {
    draw(index) {
      const problem = { design, target, penalty: experiment.penalty, noise: reduced.noise(index) };
      const curve = errorCurve(problem, { accuracy: 1e-4 });
      const values = radii.map((radius) => curve.M(radius));
      const slopes = radii.map((radius, i) => (values[i].lower > -Infinity ? curve.slope(radius) : UNKNOWN_SLOPE));
      curve.dispose();
      return { values, slopes };
    },
    dispose: () => reduced.dispose(),
  };
}

const UNKNOWN_SLOPE: Bracket = { lower: 0, upper: Infinity };

export function averageCurves(
  curves: readonly CurveDraw[],
  radii: readonly number[],
  {
    sigma,
    penalty,
    target,
    level = DEFAULT_CONFIDENCE_LEVEL,
  }: Pick<MeanCurveOptions, "sigma" | "penalty" | "target" | "level">,
): MeanCurve {
  validateProbability("level", level);
  // F(t) is t-Lipschitz in the noise, so the confidence interval for f(t) has half-width t·relativeHalfWidth.
  const relativeHalfWidth = (sigma * computeLipschitzQuantileBound((1 + level) / 2)) / Math.sqrt(curves.length);
  const averages = radii
    .map((radius, i) => ({
      radius,
      height: averageBrackets(curves.map(({ values }) => values[i])),
      slope: averageBrackets(curves.map(({ slopes }) => slopes[i])),
    }))
    .filter(({ height: curveValue }) => curveValue.lower > -Infinity)
    .sort((a, b) => a.radius - b.radius);
  if (averages.length === 0) throw new InputError("No radius is above the critical radius, where f becomes finite.");

  const targetPenalty = penalty.value(Float64Array.from(target));
  const points = averages.map(({ radius, height: curveValue }) => {
    const mapMeanM = (map: (meanM: number) => number): Interval => ({
      value: map(getMidpoint(curveValue)),
      lower: map(curveValue.lower - relativeHalfWidth * radius),
      upper: map(curveValue.upper + relativeHalfWidth * radius),
    });
    return {
      radius,
      f: mapMeanM((meanM) => meanM - radius ** 2 / 2),
      meanH: targetPenalty < Infinity ? mapMeanM((meanM) => (meanM + targetPenalty) / radius) : null,
    };
  });

  // The two solutions t of (t̂ − t)² = relativeHalfWidth·(t̂ + t), where t̂ is the maximizer of the averaged F.
  const solvePeakEquation = (peak: number, sign: 1 | -1): number =>
    Math.max(
      0,
      peak + relativeHalfWidth / 2 + sign * Math.sqrt(2 * relativeHalfWidth * peak + relativeHalfWidth ** 2 / 4),
    );
  const { value, lower, upper } = locateAveragePeak(averages);
  return { peak: { value, lower: solvePeakEquation(lower, -1), upper: solvePeakEquation(upper, 1) }, points };
}

/** M′ is non-increasing and M′(t) = t at the peak, so the peak lies between any radius t and M′(t). */
function locateAveragePeak(points: { radius: number; slope: Bracket }[]): Interval {
  const lower = Math.max(...points.map(({ radius, slope }) => Math.min(radius, slope.lower)));
  const upper = Math.min(...points.map(({ radius, slope }) => Math.max(radius, slope.upper)));
  const derivatives = points.map(({ radius, slope }) => getMidpoint(slope) - radius);
  const firstDescentIndex = derivatives.findIndex((derivative) => derivative <= 0);
  let value = firstDescentIndex === 0 ? lower : upper;
  if (firstDescentIndex > 0 && derivatives[firstDescentIndex - 1] < Infinity) {
    const [leftRadius, rightRadius] = [points[firstDescentIndex - 1].radius, points[firstDescentIndex].radius];
    value =
      leftRadius +
      ((rightRadius - leftRadius) * derivatives[firstDescentIndex - 1]) /
        (derivatives[firstDescentIndex - 1] - derivatives[firstDescentIndex]);
  }
  return { value: Math.min(upper, Math.max(lower, value)), lower, upper };
}

function averageBrackets(brackets: Bracket[]): Bracket {
  const averageEndpoint = (endpoint: keyof Bracket): number =>
    brackets.reduce((total, bracket) => total + bracket[endpoint], 0) / brackets.length;
  return { lower: averageEndpoint("lower"), upper: averageEndpoint("upper") };
}

function getMidpoint({ lower, upper }: Bracket): number {
  return (lower + upper) / 2;
}
