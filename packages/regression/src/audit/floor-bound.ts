// A lower bound on the error from the floor, valid when lambda and sigma are selected using the response.
//
// For a positively homogeneous penalty at multiplier w, the floor of a noise vector ε is its distance from a convex set
// wC. The error is ‖ε − z‖, where z is the fit's residual, so it is at least floor(ε) − floor(z) for any fit and any w.
// The second term is 0 for large w. The first decreases in w/σ, so it is simulated on a grid of that ratio.
import { randomStream, type Interval } from "@tightfit/core";
import { subtract } from "@tightfit/linalg/internal";
import { largestMultiplier } from "@tightfit/solvers";
import { newDrawInterval, type Experiment } from "@tightfit/stochastic";
import { getMinDrawsForNewDraw } from "@tightfit/stochastic/internal";
import { errorFloor } from "@tightfit/variational";
import { drawInParallel, estimateSolveCost } from "../parallel/draws.js";
import type { RunOptions } from "../options/run.js";
import { ALPHA_FRACTIONS } from "./noise-bounds.js";
import type { ColumnSpan } from "./column-span.js";
import type { PenalizedFit } from "./linearization.js";
import type { ReferencePenalty } from "./reference-penalty.js";

const GRID_SIZE = 20;
const PILOT_DRAW_COUNT = 3;

// Budgets, in multiplications. Order statistics give the tighter bound but need hundreds of draws. Concentration needs
// few draws, and is nearly as tight on a large design, where the error's norm is much larger than sigma.
const ORDER_STATISTIC_BUDGET = 1.6e9;
const CONCENTRATION_BUDGET = 1e10;
const MIN_CONCENTRATION_DRAWS = 6;
const MAX_CONCENTRATION_DRAWS = 60;

export interface FloorOptions extends RunOptions {
  level: number;
  seed: number;
  draws?: number;
  /** Otherwise the table has residuals, whose own lower bound makes hundreds of draws a poor use of time. */
  isSigmaKnown: boolean;
}

/** Creates an experiment on the column span with a zero target and noise of unit variance. */
export function createNoiseExperiment(
  { design, interceptColumn }: ColumnSpan,
  penalty: Experiment["penalty"],
  seed: number,
): Experiment {
  return { design, interceptColumn, penalty, target: new Float64Array(design.columns), sigma: 1, seed };
}

export function getDefaultDrawCount(experiment: Experiment): number {
  const budgetCount = Math.floor(CONCENTRATION_BUDGET / estimateSolveCost(experiment));
  return Math.max(MIN_CONCENTRATION_DRAWS, Math.min(MAX_CONCENTRATION_DRAWS, budgetCount));
}

export class FloorLowerBound {
  readonly #experiment: Experiment;
  readonly #grid: number[];
  readonly #alpha: number;
  readonly #drawCount: number;
  readonly #intervalCache = new Map<number, Interval>();

  constructor(
    private readonly span: ColumnSpan,
    private readonly reference: ReferencePenalty,
    private readonly options: FloorOptions,
  ) {
    this.#experiment = createNoiseExperiment(span, reference.penalty, options.seed);
    this.#grid = reference.dependsOnMultiplier ? createRatioGrid(this.#experiment, options.seed) : [1];
    this.#alpha = (ALPHA_FRACTIONS.floor * (1 - options.level)) / this.#grid.length;
    const minDrawCount = getMinDrawsForNewDraw(this.#alpha);
    const useOrderStatistics =
      options.isSigmaKnown && minDrawCount * estimateSolveCost(this.#experiment) <= ORDER_STATISTIC_BUDGET;
    this.#drawCount =
      options.draws ?? Math.max(useOrderStatistics ? minDrawCount : 0, getDefaultDrawCount(this.#experiment));
  }

  /**
   * Returns a lower bound that is valid for any noise deviation of at least `sigma`, and the corresponding mean floor.
   */
  async computeBound(
    { coefficients, multiplier }: PenalizedFit,
    sigma: number,
  ): Promise<{ lowerBound: number; mean: number }> {
    const { design, response } = this.span;
    const { penalty, isFitPenalty: own, dependsOnMultiplier: scales } = this.reference;
    const residual = subtract(response, design.times(coefficients));
    const minMultiplier = own ? multiplier : largestMultiplier(design, residual, penalty);
    const ratio = scales ? this.#grid.find((point) => point * sigma >= minMultiplier) : 1;
    if (ratio === undefined || sigma === 0) return { lowerBound: 0, mean: 0 };

    const { value, lower } = await this.#simulate(ratio);
    const residualFloor = errorFloor({ design, noise: residual, penalty: penalty.scaled(ratio * sigma) }).upper;
    return { lowerBound: Math.max(0, sigma * lower - residualFloor), mean: Math.max(0, sigma * value - residualFloor) };
  }

  async #simulate(ratio: number): Promise<Interval> {
    const cached = this.#intervalCache.get(ratio);
    if (cached) return cached;
    const range = { first: 0, count: this.#drawCount, multipliers: [ratio], quantities: ["floor"] as const };
    const { floor } = await drawInParallel(this.#experiment, range, { ...this.options, stage: "bounding the error" });
    const interval = newDrawInterval(floor![0], { level: 1 - 2 * this.#alpha, sigma: 1 });
    this.#intervalCache.set(ratio, interval);
    return interval;
  }
}

/**
 * Returns increasing ratios w/σ, up to the mean value at which the fit to pure noise is 0. The grid depends only on the
 * design and `seed`.
 */
function createRatioGrid({ design, penalty }: Experiment, seed: number): number[] {
  const random = randomStream(seed, "floor grid");
  let maxRatio = 0;
  for (let draw = 0; draw < PILOT_DRAW_COUNT; draw++) {
    maxRatio += largestMultiplier(design, random.normals(design.rows), penalty) / PILOT_DRAW_COUNT;
  }
  if (!(maxRatio > 0 && maxRatio < Infinity)) maxRatio = Math.sqrt(design.rows);
  return Array.from({ length: GRID_SIZE }, (_, i) => maxRatio * ((i + 1) / GRID_SIZE) ** 2);
}
