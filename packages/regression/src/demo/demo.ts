import { randomStream } from "@tightfit/core";
import { distance } from "@tightfit/linalg/internal";
import type { Audit } from "../audit/types.js";
import { validateDemoOptions, type DemoOptions } from "../options/demo.js";
import { prepareProblem } from "../problem/problem.js";
import { toRootMeanSquare } from "../problem/units.js";

/** A simulated table with its data-generating parameters. */
export interface DemoStudy {
  table: Record<string, number[]>;
  response: string;
  sigma: number;
  /** The columns that affect the response, with their coefficients. */
  effects: Record<string, number>;
  /** The response without its noise. */
  trueMean: Float64Array;
}

export interface Demo extends Audit {
  truth: { error: number; sigma: number; effects: Record<string, number> };
}

/** A column's name, mean and standard deviation. */
type ColumnSpec = [string, number, number];

const ROW_COUNT = 160;
const SIGMA = 0.6;
const MEAN_YIELD = 8;
const MONTHS = ["oct", "nov", "dec", "jan", "feb", "mar", "apr", "may", "jun", "jul"];

const createMonthlyColumns = (name: string, means: number[], getDeviation: (mean: number) => number): ColumnSpec[] =>
  MONTHS.map((month, i) => [`${name}_${month}`, means[i], getDeviation(means[i])]);

/** Adjacent columns within a group are correlated. */
const COLUMN_GROUPS: ColumnSpec[][] = [
  createMonthlyColumns("rain", [72, 68, 64, 58, 46, 44, 48, 54, 58, 62], (mean) => mean / 5),
  createMonthlyColumns("temperature", [11, 7, 5, 4, 5, 7, 9, 12, 15, 17], () => 1.2),
  createMonthlyColumns("sunshine", [110, 70, 52, 60, 80, 120, 170, 200, 205, 210], (mean) => mean / 8),
  [
    ["soil_ph", 6.6, 0.4],
    ["soil_clay", 24, 5],
    ["soil_carbon", 2.2, 0.4],
    ["soil_phosphorus", 28, 6],
    ["soil_potassium", 180, 35],
    ["soil_depth", 85, 15],
  ],
  [
    ["nitrogen_applied", 190, 30],
    ["sulphur_applied", 40, 8],
    ["seed_rate", 320, 40],
    ["sowing_day", 282, 9],
  ],
];

const EFFECTS: Record<string, number> = {
  nitrogen_applied: 0.02,
  rain_may: 0.04,
  temperature_jun: -0.3,
  soil_depth: 0.02,
  sunshine_jun: 0.01,
  sowing_day: -0.02,
};

/** Simulates wheat yields, in tonnes per hectare, for 160 fields. Six of the 40 columns have non-zero coefficients. */
export function demoStudy(seed = 1): DemoStudy {
  const random = randomStream(seed, "demo study");
  const roundValue = (value: number): number => Number(value.toFixed(2));
  const table: Record<string, number[]> = {};
  const trueMean = new Float64Array(ROW_COUNT).fill(MEAN_YIELD);
  for (const group of COLUMN_GROUPS) {
    let scores = random.normals(ROW_COUNT);
    for (const [name, mean, deviation] of group) {
      scores = scores.map((score) => 0.6 * score + 0.8 * random.normal());
      table[name] = Array.from(scores, (score) => roundValue(mean + deviation * score));
      table[name].forEach((value, i) => (trueMean[i] += (EFFECTS[name] ?? 0) * (value - mean)));
    }
  }
  table.yield = Array.from(trueMean, (mean) => roundValue(mean + SIGMA * random.normal()));
  return { table, response: "yield", sigma: SIGMA, effects: { ...EFFECTS }, trueMean };
}

/** Audits the demo table without using its generating parameters, and adds the true error to the result. */
export async function demo(options: DemoOptions = {}): Promise<Demo> {
  validateDemoOptions(options);
  const { auditProblem } = await import("../audit/audit.js");
  const { table, response, sigma, effects, trueMean } = demoStudy(options.seed);
  const problem = await prepareProblem(table, { ...options, response });
  const centeredMean = trueMean.map((mean) => mean - problem.responseCentre);
  const computeTrueError = (scaled: Float64Array): number =>
    toRootMeanSquare(distance(problem.design.times(scaled), centeredMean), ROW_COUNT);
  const audit = await auditProblem(problem, options, computeTrueError);
  const error = computeTrueError(
    problem.toScaled(Float64Array.from(problem.columns, (name) => audit.coefficients[name])),
  );
  return { ...audit, table: "the demo study", truth: { error, sigma, effects } };
}
