import { InputError, type Interval } from "@tightfit/core";
import {
  createArgumentError,
  validateChoice,
  validateInteger,
  validateKeys,
  validateList,
  validateNonNegative,
  withJsonArrays,
} from "@tightfit/core/internal";
import { addScaled, distance, dot } from "@tightfit/linalg/internal";
import { converged, createSolver } from "@tightfit/solvers";
import { createCeiling, createFloor } from "@tightfit/variational";
import { reduceExperiment, type Experiment, type ReducedExperiment } from "./experiment.js";
import type { Sample } from "./intervals.js";
import { validateDrawCount, ANY_SIMULATION_KEYS } from "./options.js";

export type Quantity = "error" | "floor" | "ceiling";

/** A range of draw indices. It is serializable, so it can be sent to another thread or machine. */
export interface DrawRange<Requested extends Quantity = Quantity> {
  first: number;
  count: number;
  /** The penalty's multipliers, all evaluated on the same noise. Decreasing order is fastest. */
  multipliers: readonly number[];
  quantities: readonly Requested[];
}

/** For each requested quantity, one sample per multiplier. */
export type Draws = Partial<Record<Quantity, Sample[]>>;

/** Generates draws of one experiment. Dispose it to release its solvers. */
export interface Simulator extends Disposable {
  /** The result depends on the experiment and the range alone, never on earlier calls. */
  draw<Requested extends Quantity>(range: DrawRange<Requested>): Record<Requested, Sample[]>;
  dispose(): void;
}

interface QuantityEvaluator {
  along(noise: Float64Array, multipliers: readonly number[]): Interval[];
  dispose(): void;
}

/** Creates a simulator that reuses the compressed design and the solvers across draws. */
export function createSimulator(experiment: Experiment): Simulator {
  validateKeys("createSimulator", experiment, ANY_SIMULATION_KEYS);
  const { penalty, tolerance } = experiment;
  const reduced = reduceExperiment(experiment);
  const factories: Record<Quantity, () => QuantityEvaluator> = {
    error: () => createErrorEvaluator(reduced, experiment),
    floor: () => createFloor(reduced.design, penalty, { tolerance }),
    ceiling: () => createCeiling(reduced.design, reduced.target, penalty, { tolerance }),
  };
  const evaluators: Partial<Record<Quantity, QuantityEvaluator>> = {};

  function draw<Requested extends Quantity>(range: DrawRange<Requested>): Record<Requested, Sample[]> {
    validateKeys("draw", range, ["first", "count", "multipliers", "quantities"]);
    const { first, count, multipliers, quantities } = range;
    validateInteger("first", first, 0);
    validateDrawCount("count", count);
    validateList("quantities", quantities, (name, value) => validateChoice(name, value, Object.keys(factories)));
    if (validateList("multipliers", multipliers, validateNonNegative).length === 0) {
      throw createArgumentError("multipliers", multipliers, "a non-empty list");
    }
    const samples = quantities.map(() => multipliers.map(() => createEmptySample(count)));
    for (let i = 0; i < count; i++) {
      const noise = reduced.noise(first + i);
      const interceptError = reduced.intercept ? dot(reduced.intercept, noise) : 0;
      quantities.forEach((quantity, q) => {
        (evaluators[quantity] ??= factories[quantity]())
          .along(noise, multipliers)
          .forEach(({ value, lower, upper }, m) => {
            samples[q][m].values[i] = Math.hypot(value, interceptError);
            samples[q][m].slack[i] = value === Infinity ? 0 : Math.max(value - lower, upper - value);
          });
      });
    }
    const entries = quantities.map((quantity, q) => [quantity, samples[q]]);
    return withJsonArrays(Object.fromEntries(entries) as Record<Requested, Sample[]>);
  }

  function dispose(): void {
    for (const evaluator of Object.values(evaluators)) evaluator.dispose();
    reduced.dispose();
  }

  return { draw, dispose, [Symbol.dispose]: dispose };
}

/** Concatenates separately generated ranges of draws, in the order of `parts`. */
export function mergeDraws<Part extends Draws>(parts: readonly Part[]): Part {
  const quantities = Object.keys(parts[0] ?? {}) as Quantity[];
  const merged = Object.fromEntries(
    quantities.map((quantity) => {
      const paths = parts.map((part) => part[quantity] ?? []);
      if (paths.some((path) => path.length !== paths[0].length)) {
        throw new InputError("Only draws of the same quantities at the same multipliers can be merged.");
      }
      return [quantity, paths[0].map((_, m) => concatenateSamples(paths.map((path) => path[m])))];
    }),
  );
  return withJsonArrays(merged as Part);
}

function createErrorEvaluator(
  { design, target }: ReducedExperiment,
  { penalty, tolerance }: Experiment,
): QuantityEvaluator {
  const solver = createSolver(design, penalty, { tolerance });
  const mean = design.times(target);
  // Warm-start every draw from the noiseless solution, which is close to its solution and independent of other draws.
  const warmStarts = new Map<number, Float64Array>();
  function getWarmStart(multiplier: number): Float64Array {
    const start =
      warmStarts.get(multiplier) ??
      solver.solve(mean, { multiplier, start: new Float64Array(design.columns) }).coefficients;
    warmStarts.set(multiplier, start);
    return start;
  }
  return {
    along(noise, multipliers) {
      const response = addScaled(mean, 1, noise);
      return multipliers.map((multiplier, m) => {
        const solution = solver.solve(response, { multiplier, start: m === 0 ? getWarmStart(multiplier) : undefined });
        const value = distance(solution.fitted, mean);
        const slack = Math.sqrt(2 * converged(solution).dualityGap);
        return { value, lower: value - slack, upper: value + slack };
      });
    },
    dispose: () => solver.dispose(),
  };
}

function createEmptySample(count: number): Sample {
  return { values: new Float64Array(count), slack: new Float64Array(count) };
}

function concatenateSamples(samples: Sample[]): Sample {
  const joined = createEmptySample(samples.reduce((count, { values }) => count + values.length, 0));
  let offset = 0;
  for (const { values, slack } of samples) {
    joined.values.set(values, offset);
    joined.slack.set(slack, offset);
    offset += values.length;
  }
  return joined;
}
