import { denseDesign, type Design, sparseDesign } from "@tightfit/linalg";
import { addScaled, norm, scale } from "@tightfit/linalg/internal";
import { Sampler } from "@tightfit/testing";
import { type Matrix, multiply } from "./matrix.js";

export interface WorkloadOptions {
  rowCount: number;
  columnCount: number;
  /** The correlation between adjacent columns, in an autoregressive model. */
  correlation?: number;
  /** Between every two columns. */
  equicorrelation?: number;
  /** How many times each column occurs. */
  copies?: number;
  /** The fraction of non-zero entries. If set, the design is sparse, with independent columns. */
  density?: number;
  /** How many true coefficients are ±1. */
  nonzeros?: number;
  seed?: number;
}

export interface Workload {
  x: Matrix;
  y: Float64Array;
  target: Float64Array;
  noise: Float64Array;
  sigma: number;
}

const SIGNAL_TO_NOISE = 3;

/** Gaussian columns of norm √n, and a response whose signal has three times the noise's amplitude. */
export function createWorkload(options: WorkloadOptions): Workload {
  const { rowCount, columnCount, nonzeros = 10, density, seed = 1 } = options;
  const random = new Sampler(seed);
  const x = density === undefined ? createDenseMatrix(options, random) : createSparseMatrix(options, density, random);
  const target = new Float64Array(columnCount);
  for (const j of random.permutation(columnCount).slice(0, nonzeros)) target[j] = random.pick([-1, 1]);
  const signal = multiply(x, target);
  const sigma = norm(signal) / Math.sqrt(rowCount) / SIGNAL_TO_NOISE;
  const noise = Float64Array.from(random.normals(rowCount, sigma));
  return { x, y: addScaled(signal, 1, noise), target, noise, sigma };
}

function createDenseMatrix(options: WorkloadOptions, random: Sampler): Matrix {
  const { rowCount, columnCount, correlation = 0, equicorrelation = 0, copies = 1 } = options;
  const values = new Float64Array(rowCount * columnCount);
  const innovation = Math.sqrt(1 - correlation ** 2);
  const independentScale = Math.sqrt(1 - equicorrelation);
  const common = random.normals(rowCount, Math.sqrt(equicorrelation));
  const autoregression = random.normals(rowCount);
  for (let j = 0; j < columnCount; j++) {
    const column = values.subarray(j * rowCount, (j + 1) * rowCount);
    if (j % copies === 0)
      for (let i = 0; i < rowCount; i++)
        autoregression[i] = correlation * autoregression[i] + innovation * random.normal();
    for (let i = 0; i < rowCount; i++) column[i] = common[i] + independentScale * autoregression[i];
    scale(column, Math.sqrt(rowCount) / norm(column), column);
  }
  return { rows: rowCount, columns: columnCount, values };
}

function createSparseMatrix({ rowCount, columnCount }: WorkloadOptions, density: number, random: Sampler): Matrix {
  const nonzerosPerColumn = Math.max(1, Math.round(density * rowCount));
  const values = Float64Array.from({ length: nonzerosPerColumn * columnCount }, () => random.normal());
  const rowIndices = new Int32Array(values.length);
  const columnStarts = Int32Array.from({ length: columnCount + 1 }, (_, j) => j * nonzerosPerColumn);
  for (let start = 0; start < values.length; start += nonzerosPerColumn) {
    const chosen = new Set<number>();
    while (chosen.size < nonzerosPerColumn) chosen.add(random.integer(0, rowCount - 1));
    rowIndices.set(Int32Array.from(chosen).sort(), start);
    const column = values.subarray(start, start + nonzerosPerColumn);
    scale(column, Math.sqrt(rowCount) / norm(column), column);
  }
  return { rows: rowCount, columns: columnCount, values, rowIndices, columnStarts };
}

/** `count` values from `largest` down to `largest / span`, evenly spaced in their logarithms. */
export function createDecreasingGrid(largest: number, span: number, count = 100): Float64Array {
  return Float64Array.from({ length: count }, (_, k) => largest / span ** (k / (count - 1)));
}

export function createDesign(
  { rowIndices, columnStarts, ...dense }: Matrix,
  factories = { denseDesign, sparseDesign },
): Design {
  return rowIndices && columnStarts
    ? factories.sparseDesign({ ...dense, rowIndices, columnStarts })
    : factories.denseDesign(dense);
}

/** Creates the design inside the timed region, and disposes of it afterwards. */
export function withDesign<Result>(x: Matrix, callback: (design: Design) => Result): Result {
  const design = createDesign(x);
  const result = callback(design);
  design.dispose();
  return result;
}

/** Like `withDesign`, for the asynchronous functions that take a table. */
export async function withTable<Result>(
  x: Matrix,
  y: Float64Array,
  callback: (table: { x: Design; y: Float64Array }) => Promise<Result>,
): Promise<Result> {
  const design = createDesign(x);
  return callback({ x: design, y }).finally(() => design.dispose());
}
