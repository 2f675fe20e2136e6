import { norm, range, sumAbs } from "@tightfit/linalg/internal";
import { gridEdges, type PenaltySpec, type TermSpec } from "@tightfit/penalties";
import { compressColumns, Sampler } from "@tightfit/testing";
import { computeMaxWeight } from "./reference.js";
import type { Workload } from "./workloads.js";

interface SpecScales {
  columnCount: number;
  /** A tenth of the smallest weight at which the Lasso's solution is zero. */
  weight: number;
  target: Float64Array;
}

const l1 = ({ weight }: SpecScales): TermSpec => ({ kind: "l1", weight });

function createGroupTerm({ columnCount, weight }: SpecScales, groupSize = 5): TermSpec & { kind: "group" } {
  const groups = Array.from({ length: Math.ceil(columnCount / 5) }, (_, g) => [
    ...range(columnCount).subarray(5 * g, 5 * g + groupSize),
  ]);
  return { kind: "group", weight: 1.5 * weight, groups };
}

/** Uses five distinct weights: a conic model needs p more variables for each. */
function createSlopeTerm({ columnCount, weight }: SpecScales): TermSpec {
  const getStepIndex = (j: number): number =>
    [0.005, 0.02, 0.08, 0.3].filter((fraction) => j < fraction * columnCount).length;
  return {
    kind: "slope",
    weights: Array.from({ length: columnCount }, (_, j) => weight * (0.6 + 0.2 * getStepIndex(j))),
  };
}

const specFactories: Record<string, (scales: SpecScales) => PenaltySpec> = {
  l1,
  ridge: ({ weight }) => ({ kind: "ridge", weight }),
  group: createGroupTerm,
  slope: createSlopeTerm,
  "total-variation": ({ weight }) => ({ kind: "total-variation", weight }),
  "l1-squared": ({ weight, target }) => ({
    kind: "norm-power",
    norm: "l1",
    power: 2,
    weight: weight / (2 * sumAbs(target)),
  }),
  "l2-norm": ({ weight, columnCount }) => ({
    kind: "norm-power",
    norm: "l2",
    power: 1,
    weight: (weight * Math.sqrt(columnCount)) / 2,
  }),
  "linf-norm": ({ weight, columnCount }) => ({
    kind: "norm-power",
    norm: "linf",
    power: 1,
    weight: (weight * columnCount) / 4,
  }),
  nonnegative: () => ({ kind: "nonnegative" }),
  box: ({ columnCount }) => ({ kind: "box", lower: -20 / columnCount, upper: 20 / columnCount }),
  "l1-ball": ({ target }) => ({ kind: "l1-ball", radius: sumAbs(target) }),
  "l2-ball": ({ target }) => ({ kind: "l2-ball", radius: norm(target) / 4 }),
  simplex: ({ target }) => ({ kind: "simplex", total: sumAbs(target) }),
  monotone: () => ({ kind: "monotone" }),
  "convex-sequence": () => ({ kind: "convex-sequence" }),
  "sparse-group": (scales) => [l1(scales), createGroupTerm({ ...scales, weight: scales.weight / 3 })],
  fused: (scales) => [l1(scales), { kind: "total-variation", weight: scales.weight / 2 }],
  "weighted-fused": ({ weight, columnCount }) => [
    { kind: "l1", weight, factors: Array.from({ length: columnCount }, (_, j) => 0.5 + (j % 3) / 2) },
    { kind: "total-variation", weight: weight / 2 },
  ],
  "group-box": (scales) => [createGroupTerm(scales), { kind: "box", lower: -0.5, upper: 0.5 }],
};

/** The generalized Lasso, linear constraints and general groups. */
const generalSpecFactories: typeof specFactories = {
  "group-variation": (scales) => [createGroupTerm(scales), { kind: "total-variation", weight: scales.weight / 2 }],
  "trend-filter": ({ weight }) => ({ kind: "total-variation", weight: 5 * weight, order: 2 }),
  "grid-variation": ({ weight, columnCount }) => ({
    kind: "total-variation",
    weight: weight / 2,
    edges: gridEdges(25, columnCount / 25),
  }),
  "generalized-sparse"({ weight, columnCount }) {
    // Each row has three Gaussian entries within 20 adjacent columns.
    const random = new Sampler(1);
    const rows = Array.from(range(columnCount), (first) => {
      const row = Array.from({ length: columnCount }, () => 0);
      for (const offset of [0, random.integer(1, 9), random.integer(10, 19)])
        row[(first + offset) % columnCount] = random.normal();
      return row;
    });
    return { kind: "generalized-l1", weight: weight / 2, matrix: compressColumns(rows) };
  },
  "generalized-dense": (scales) => [
    l1(scales),
    { kind: "generalized-l1", weight: scales.weight / 30, matrix: new Sampler(1).rows(100, scales.columnCount) },
  ],
  "zero-sum": (scales) => [
    l1(scales),
    { kind: "linear-constraint", matrix: [Array.from({ length: scales.columnCount }, () => 1)], lower: 0, upper: 0 },
  ],
  inequalities: ({ weight, columnCount }) => [
    { kind: "ridge", weight },
    { kind: "linear-constraint", matrix: new Sampler(1).rows(20, columnCount), upper: 0 },
  ],
  "weighted-group"(scales) {
    const term = createGroupTerm(scales);
    return { ...term, groupWeights: term.groups.map((_, g) => (g === 0 ? 0 : 0.75 + (g % 3) / 4)) };
  },
  "overlapping-group": (scales) => createGroupTerm({ ...scales, weight: scales.weight / 1.5 }, 10),
  decreasing: () => ({ kind: "monotone", decreasing: true }),
  "on-columns": (scales) => [
    l1(scales),
    { kind: "total-variation", weight: scales.weight / 2, columns: [...range(scales.columnCount / 2)] },
  ],
};

export const penaltyNames = Object.keys(specFactories);
export const generalPenaltyNames = Object.keys(generalSpecFactories);

/** Creates the spec called `name`, with parameters that are active at the workload's solution. */
export function createPenaltySpec(name: string, { x, y, target }: Workload): PenaltySpec {
  const scales = { columnCount: x.columns, weight: computeMaxWeight(x, y) / 10, target };
  return (specFactories[name] ?? generalSpecFactories[name])(scales);
}
