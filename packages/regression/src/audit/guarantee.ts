// The finite-sample guarantee, which needs a linear mean and independent Gaussian noise of equal variance.
import type { Bracket } from "@tightfit/core";
import { toRootMeanSquares, toScaledSigma, toTableSigma } from "../problem/units.js";
import { computeLeastSquaresDistance } from "./column-span.js";
import type { AuditContext } from "./context.js";
import { FloorLowerBound } from "./floor-bound.js";
import type { Inspection } from "./inspect-rows.js";
import { boundKnownNoise, computeResidualBounds, type NoiseBounds } from "./noise-bounds.js";
import type { NoiseEstimate } from "./noise-estimate.js";
import { createReferencePenalty } from "./reference-penalty.js";
import type { Audit, Obstacle } from "./types.js";

/** Factors of the estimated sigma at which the guarantee is evaluated, for the summary table and for the plot. */
const SIGMA_FACTORS = { summary: [2 / 3, 1, 1.5], plot: [0.4, 0.5, 2 / 3, 0.8, 1, 1.25, 1.5, 2] };

export function findObstacles(
  { problem, span, fit, options }: AuditContext,
  noise: NoiseEstimate,
  { checks, groups }: Inspection,
): Obstacle[] {
  const isPresent: Record<Obstacle, boolean> = {
    "unknown-sigma": noise.source === "sparse-fit",
    "exact-fit": noise.source === "residuals" && span.isExactFit,
    imputed: fit.imputedCells > 0,
    "failed-check": checks.some(({ passed }) => !passed),
    dependence:
      groups.length > 0 ||
      fit.dependence !== undefined ||
      options.cluster !== undefined ||
      options.timeOrdered === true,
    expanded: fit.expansion !== undefined,
    unchecked: !problem.canPassOverRows,
  };
  return (Object.keys(isPresent) as Obstacle[]).filter((obstacle) => isPresent[obstacle]);
}

/** Computes the guarantee's interval for one fit, at any noise level. */
export class Guarantee {
  /** One for a known sigma, and one for an estimated sigma. */
  readonly #floorBounds = new Map<boolean, FloorLowerBound>();

  constructor(private readonly context: AuditContext) {}

  /** Returns the interval, and the mean of the floor from which its lower end comes, as norms. */
  async computeBounds(noiseBounds: NoiseBounds): Promise<Bracket & { floor: number }> {
    const { problem, span, reportedCoefficients: coefficients, multiplier, options } = this.context;
    const isSigmaKnown = noiseBounds.sigmaLowerBound === noiseBounds.sigma;
    const floorBound =
      this.#floorBounds.get(isSigmaKnown) ??
      new FloorLowerBound(span, createReferencePenalty(problem.penalty), { ...options, isSigmaKnown });
    this.#floorBounds.set(isSigmaKnown, floorBound);
    const { lower, upper } = computeResidualBounds(noiseBounds, computeLeastSquaresDistance(span, coefficients));
    const { lowerBound, mean } = await floorBound.computeBound(
      { coefficients, multiplier },
      noiseBounds.sigmaLowerBound,
    );
    // The lower bound exceeds the upper bound only on the guarantee's failure event.
    return { lower: Math.min(upper, Math.max(lower, lowerBound)), upper, floor: mean };
  }

  /** Returns the intervals at values of the `sigma` option around the estimate, rounded to two significant digits. */
  async computeBySigma(noise: NoiseEstimate, obstacles: readonly Obstacle[]): Promise<Audit["bySigma"]> {
    const { problem, span, options } = this.context;
    const { rows: rowCount, meanWeight } = problem;
    const wouldHold = obstacles.every((obstacle) => obstacle === "unknown-sigma");
    if (noise.sigma === 0 || !wouldHold || !(options.diagnostics || noise.source === "sparse-fit")) return [];
    const rows: Audit["bySigma"] = [];
    for (const factor of SIGMA_FACTORS[options.diagnostics ? "plot" : "summary"]) {
      const sigma = Number((factor * toTableSigma(noise.sigma, meanWeight)).toPrecision(2));
      const { lower, upper } = await this.computeBounds(
        boundKnownNoise(span, toScaledSigma(sigma, meanWeight), options.level),
      );
      rows.push({ sigma, ...toRootMeanSquares({ lower, upper }, rowCount) });
    }
    return rows;
  }
}
