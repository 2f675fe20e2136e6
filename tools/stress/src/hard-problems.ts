import type { PenaltyKind, PenaltyKinds, TermSpec } from "@tightfit/penalties";
import {
  FIELD_SAMPLERS,
  multiply,
  PENALTY_FAMILIES,
  type Rows,
  Sampler,
  sampleSpec,
  ITERATIVE_FAMILIES,
} from "@tightfit/testing";
import { Matrix, QrDecomposition } from "ml-matrix";
import { isRepresentable, multiplyWeight, type Units } from "./rescaling.js";
import { LARGE_SHAPES, type LargeShape } from "./large-problems.js";

/** A problem at a scale near 1. It is converted to `units` before it is solved. */
export interface HardProblem {
  family: string;
  shape: string;
  storage: "dense" | "sparse" | "identity";
  rows: Rows;
  response: number[];
  terms: TermSpec[];
  units: Units;
  /** The API under test. "warm solver" and "solvePath" solve at a larger multiplier first. */
  entryPoint: "solve" | "solvePath" | "cold solver" | "warm solver";
  /** Block descent is selected at these sizes only under a tolerance. */
  tolerance?: number;
}

/** A compile-time check that every kind has samplers, and that they produce the fields of its spec. */
export const TYPED_FIELD_SAMPLERS: {
  [Kind in PenaltyKind]: Record<string, (random: Sampler, columnCount: number) => PenaltyKinds[Kind]["spec"]>;
} = FIELD_SAMPLERS;

/** 2^498 is 0.8e150. */
const MAX_EXPONENT = 498;
const UNEVEN_SCALE_SHAPE = "column sizes from 1e-6 to 1e6";

/** One trial in this many has one of `LARGE_SHAPES`. */
const LARGE_INTERVAL = 500;
/** One trial in this many has the size and the penalty that select block descent, cluster descent or a Lasso on differences. */
const STRUCTURED_INTERVAL = 40;
const STRUCTURED_FAMILIES = [
  "group",
  "weighted group",
  "weighted l1 + group",
  "group + box",
  "slope",
  "linf power",
  "total-variation",
];

const sampleLogUniform = (random: Sampler, minExponent: number, maxExponent: number): number =>
  10 ** (minExponent + (maxExponent - minExponent) * random.uniform());

function sampleOrthonormalColumns(random: Sampler, rowCount: number, columnCount: number): Matrix {
  return new QrDecomposition(random.rows(rowCount, columnCount)).orthogonalMatrix;
}

const DESIGN_SAMPLERS: Record<string, (random: Sampler, n: number, p: number) => Rows> = {
  Gaussian: (random, n, p) => random.rows(n, p, random.pick([0, 0.9, 0.999])),
  "entries −1, 0 and 1": (random, n, p) => random.rows(n, p).map((row) => row.map(() => random.integer(-1, 1))),
  "duplicate, zero and constant columns": (random, n, p) => {
    const sources = Array.from({ length: p }, () => random.integer(0, Math.ceil(p / 2) + 1));
    return random.rows(n, p).map((row) => sources.map((source) => [0, 1, ...row][source]));
  },
  "near-duplicate columns, to 1e-15": (random, n, p) => {
    const perturbation = sampleLogUniform(random, -15, -2);
    return random
      .rows(n, p)
      .map((row) => row.map((value, j) => (j % 2 === 0 ? value : row[j - 1] + perturbation * value)));
  },
  "condition number to 1e12": (random, n, p) => {
    const rank = Math.min(n, p);
    const condition = sampleLogUniform(random, 2, 12);
    const singularValues = Array.from({ length: rank }, (_, k) => 4 * condition ** (-k / Math.max(1, rank - 1)));
    const left = sampleOrthonormalColumns(random, n, rank).mulRowVector(singularValues);
    return left.mmul(sampleOrthonormalColumns(random, p, rank).transpose()).to2DArray();
  },
  [UNEVEN_SCALE_SHAPE]: (random, n, p) => {
    const columnScales = Array.from({ length: p }, () => sampleLogUniform(random, -6, 6));
    return random.rows(n, p).map((row) => row.map((value, j) => value * columnScales[j]));
  },
  "mostly zeros": (random, n, p) =>
    random.rows(n, p).map((row) => row.map((value) => (random.uniform() < 0.2 ? value : 0))),
  identity: (_, n) => Matrix.eye(n).to2DArray(),
};

function sampleResponse(random: Sampler, rows: Rows): number[] {
  const target = rows[0].map(() => random.pick([0, 0, 1, -1, random.normal()]));
  const signal = multiply(rows, target);
  const noisy = signal.map((value) => value + random.normal());
  return random.pick([noisy, noisy, noisy, signal, noisy.map(Math.round), random.normals(rows.length)]);
}

function sampleUnits(random: Sampler, terms: TermSpec[], shape: string): Units {
  // Unevenly scaled columns and their response use a factor of 2^24 of the exponent range.
  const maxExponent = shape === UNEVEN_SCALE_SHAPE ? MAX_EXPONENT - 24 : MAX_EXPONENT;
  const sampleExponent = (): number => random.pick([-1, 1, 2 * random.uniform() - 1]) * maxExponent;
  const [first, second] = [sampleExponent(), sampleExponent()];
  let [design, response] = random.pick([
    [0, 0],
    [0, 0],
    [first, 0],
    [0, first],
    [first, first],
    [first, second],
  ]);
  for (; ; design *= 0.9, response *= 0.9) {
    // Use even exponents, so that a norm to the power 1.5 is also converted exactly.
    const units = {
      design: shape === "identity" ? 0 : 2 * Math.round(design / 2),
      response: 2 * Math.round(response / 2),
    };
    if (Math.abs(units.design - units.response) <= maxExponent && isRepresentable(terms, units)) return units;
  }
}

export function createHardProblem(seed: number): HardProblem {
  const random = new Sampler(seed);
  const maxDimension = random.uniform() < 0.02 ? 80 : random.pick([4, 12, 25]);
  const shape = random.pick(Object.keys(seed % LARGE_INTERVAL === 1 ? LARGE_SHAPES : DESIGN_SAMPLERS));
  const large: LargeShape | undefined = LARGE_SHAPES[shape];
  const isStructured = seed % STRUCTURED_INTERVAL === 0 && shape !== "identity";
  const sampleSize = (): number => (isStructured ? random.integer(40, 60) : random.integer(1, maxDimension));
  const rows = large?.sampleRows(random) ?? DESIGN_SAMPLERS[shape](random, sampleSize(), sampleSize());
  const families =
    large?.families ?? (isStructured ? STRUCTURED_FAMILIES : [...PENALTY_FAMILIES, ...ITERATIVE_FAMILIES]);
  const family = !isStructured && random.uniform() < 0.2 ? "l1" : random.pick(families);
  const multiplier = random.uniform() < 0.03 ? 0 : random.pick([1, sampleLogUniform(random, -6, 2)]);
  const sampledTerms = [sampleSpec(family, random, rows[0].length)].flat() as TermSpec[];
  const terms = sampledTerms.map((term) => multiplyWeight(term, multiplier));
  return {
    family,
    shape,
    storage: large?.storage ?? (shape === "identity" ? "identity" : random.pick(["dense", "dense", "sparse"])),
    rows,
    response: sampleResponse(random, rows),
    terms,
    units: sampleUnits(random, terms, shape),
    entryPoint: random.pick(["solve", "solvePath", "cold solver", "warm solver"]),
    tolerance: isStructured || large ? random.pick([0, 1e-7, 1e-7]) : 0,
  };
}
