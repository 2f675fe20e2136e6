// Random penalty specs, as plain data. The penalties' tests import this package, so it cannot import their types.
import { compressColumns, multiply, type Rows } from "./naive.js";
import type { Sampler } from "./samples.js";

type Matrix = Rows | ReturnType<typeof compressColumns>;
type Term = { kind: string } & Record<string, unknown>;
export type Spec = Term | Term[];

const sampleWeight = (random: Sampler): number => 0.2 + 3 * random.uniform();
const sampleFactors = (random: Sampler, length: number): number[] =>
  Array.from({ length }, () => random.pick([0, 0.5, 1, 1, 2]));

function sampleGroups(random: Sampler, columnCount: number): number[][] {
  const permutation = random.permutation(columnCount);
  const groups: number[][] = [];
  while (permutation.length > 0) groups.push(permutation.splice(0, random.integer(1, 3)));
  return groups;
}

const sampleWeightField = (random: Sampler): { weight: number } => ({ weight: sampleWeight(random) });
const sampleRadiusField = (random: Sampler): { radius: number } => ({ radius: sampleWeight(random) });

function sampleWeightedFields(random: Sampler, columnCount: number): { weight: number; factors: number[] } {
  return { weight: sampleWeight(random), factors: sampleFactors(random, columnCount) };
}

function sampleNormPowerFields<const Norm>(random: Sampler, norm: Norm): { norm: Norm; power: number; weight: number } {
  return { norm, power: random.pick([1, 1.5, 2, 3]), weight: sampleWeight(random) };
}

/** Returns a dense or a sparse matrix. Small integers give zero, repeated and dependent rows. */
function sampleMatrix(random: Sampler, columnCount: number): { rows: number[][]; matrix: Matrix } {
  const gaussian = random.rows(random.integer(1, columnCount + 3), columnCount);
  const rows = random.pick([gaussian, gaussian.map((row) => row.map(() => random.pick([-1, 0, 0, 0, 1, 2])))]);
  return { rows, matrix: random.pick([rows, compressColumns(rows)]) };
}

/** Returns constraints that hold at `center`: one-sided, two-sided and equalities, many of them active there. */
function sampleConstraintFields(
  random: Sampler,
  center: number[],
): { matrix: Matrix; lower: number[]; upper: number[] } {
  const { rows, matrix } = sampleMatrix(random, center.length);
  const values = multiply(rows, center);
  return {
    matrix,
    lower: values.map((value) => value - random.pick([0, 0.5, Infinity, Infinity])),
    upper: values.map((value) => value + random.pick([0, 1, 1, Infinity])),
  };
}

function sampleSubset(random: Sampler, columnCount: number, maxSize = columnCount): number[] {
  return random.permutation(columnCount).slice(0, random.integer(1, maxSize));
}

function sampleWeightedGroups(
  random: Sampler,
  groups: number[][],
): { weight: number; groups: number[][]; groupWeights: number[] } {
  return { weight: sampleWeight(random), groups, groupWeights: sampleFactors(random, groups.length) };
}

type FieldSampler = (random: Sampler, columnCount: number) => object;

/**
 * Samplers of a spec's fields, by kind and then by family name. `tools/stress` fails to compile unless every kind of
 * the registry has an entry of the right type.
 */
export const FIELD_SAMPLERS = {
  l1: { l1: sampleWeightField, "weighted l1": sampleWeightedFields },
  ridge: { ridge: sampleWeightField, "weighted ridge": sampleWeightedFields },
  group: {
    group: (random, columnCount) => ({ weight: sampleWeight(random), groups: sampleGroups(random, columnCount) }),
    "weighted group": (random, columnCount) => sampleWeightedGroups(random, sampleGroups(random, columnCount)),
    "overlapping group": (random, length) =>
      sampleWeightedGroups(
        random,
        Array.from({ length: random.integer(2, length + 2) }, () => sampleSubset(random, length, 4)),
      ),
  },
  slope: {
    slope: (random, length) => ({ weights: Array.from({ length }, () => sampleWeight(random)).sort((a, b) => b - a) }),
  },
  "total-variation": {
    "total-variation": sampleWeightField,
    "trend filter": (random) => ({ weight: sampleWeight(random), order: random.integer(2, 4) }),
    "graph variation": (random, columnCount) => ({
      weight: sampleWeight(random),
      edges: Array.from({ length: random.integer(0, 2 * columnCount) }, () =>
        [0, 1].map(() => random.integer(0, columnCount - 1)),
      ),
    }),
  },
  "generalized-l1": {
    "generalized-l1": (random, columnCount) => ({
      weight: sampleWeight(random),
      matrix: sampleMatrix(random, columnCount).matrix,
    }),
  },
  "linear-constraint": {
    "linear-constraint": (random, length) =>
      sampleConstraintFields(
        random,
        Array.from({ length }, () => random.pick([0, 0.25, -0.5])),
      ),
    "constraint through 0": (random, length) =>
      sampleConstraintFields(
        random,
        Array.from({ length }, () => 0),
      ),
  },
  "norm-power": {
    "l1 power": (random) => sampleNormPowerFields(random, "l1"),
    "l2 power": (random) => sampleNormPowerFields(random, "l2"),
    "linf power": (random) => sampleNormPowerFields(random, "linf"),
  },
  nonnegative: { nonnegative: () => ({}) },
  box: {
    box: (random, length) => ({
      lower: Array.from({ length }, () => random.pick([-1, -0.5, 0])),
      upper: Array.from({ length }, () => random.pick([0.25, 1, 2])),
    }),
  },
  "l1-ball": { "l1-ball": sampleRadiusField },
  "l2-ball": { "l2-ball": sampleRadiusField },
  simplex: { simplex: (random) => ({ total: sampleWeight(random) }) },
  monotone: { monotone: () => ({}), decreasing: () => ({ decreasing: true }) },
  "convex-sequence": { "convex-sequence": () => ({}) },
} satisfies Record<string, Record<string, FieldSampler>>;

const SAMPLERS_BY_FAMILY: Record<string, (random: Sampler, columnCount: number) => Term> = {};
for (const [kind, families] of Object.entries(FIELD_SAMPLERS)) {
  for (const [family, sampleFields] of Object.entries<FieldSampler>(families)) {
    SAMPLERS_BY_FAMILY[family] = (random, columnCount) => ({ kind, ...sampleFields(random, columnCount) });
  }
}

/** Terms and sums that the interior-point method solves. */
export const CONIC_FAMILIES: readonly string[] = [
  "overlapping group",
  "trend filter",
  "graph variation",
  "generalized-l1",
  "linear-constraint",
  "constraint through 0",
  "trend filter on columns",
  "group + total-variation",
  "weighted l1 + linear-constraint",
  "weighted ridge + box + trend filter",
  "overlapping group + constraint through 0",
  "simplex on columns + decreasing on columns + l1 on columns",
];

/** Terms and sums that have a closed-form proximal map. */
export const PENALTY_FAMILIES: readonly string[] = [
  ...Object.keys(SAMPLERS_BY_FAMILY).filter((family) => !CONIC_FAMILIES.includes(family)),
  "weighted l1 on columns",
  "weighted group on columns",
  "slope on columns",
  "total-variation on columns",
  "l1 + ridge",
  "weighted l1 + weighted ridge + box",
  "l1 + nonnegative",
  "weighted l1 + group",
  "group + box",
  "weighted l1 + weighted ridge + box + group",
  "l1 + total-variation",
  "weighted l1 + total-variation",
  "weighted l1 + weighted ridge + box + total-variation",
  "slope + nonnegative",
  "monotone + nonnegative",
  "ridge + simplex",
];

/** Those without one: the conic families, and sums that need the splitting method. */
export const ITERATIVE_FAMILIES: readonly string[] = [
  ...CONIC_FAMILIES,
  "slope + total-variation",
  "weighted ridge + slope",
  "monotone + l2-ball",
];

export function sampleSpec(family: string, random: Sampler, columnCount: number): Spec {
  const parts = family.split(" + ").map((name) => {
    if (!name.endsWith(" on columns")) return SAMPLERS_BY_FAMILY[name](random, columnCount);
    const columns = sampleSubset(random, columnCount);
    return { ...SAMPLERS_BY_FAMILY[name.replace(" on columns", "")](random, columns.length), columns };
  });
  return parts.length === 1 ? parts[0] : parts;
}
