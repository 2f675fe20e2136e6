import { KERNELS_BASE64 } from "./generated/kernels.js";

type Address = number;

export type SparseAddresses = [starts: Address, rows: Address, values: Address, shifts: Address];
type SparseKernel<Rest extends unknown[], Result = void> = (...args: [...SparseAddresses, ...Rest]) => Result;
type PanelKernel<Rest extends unknown[]> = (
  ...args: [panel: Address, stride: number, rows: Address, height: number, ...Rest]
) => void;

/** The functions of `assembly/`, where each is documented. */
export interface Kernels {
  dot(a: Address, b: Address, byteCount: number): number;
  addScaled(a: Address, factor: number, b: Address, byteCount: number, out: Address): void;
  sumOfSquares(column: Address, byteCount: number): number;
  weightedMoment(column: Address, weights: Address, byteCount: number, center: number, squared: 0 | 1): number;
  multiplyClamped(
    factors: Address,
    column: Address,
    byteCount: number,
    lower: number,
    upper: number,
    center: number,
    out: Address,
  ): void;
  rescale(
    column: Address,
    rowCount: Address,
    rowFactors: Address,
    byteCount: number,
    center: number,
    factor: number,
    out: Address,
  ): void;
  dots(matrix: Address, stride: number, indices: Address, count: number, vector: Address, out: Address): void;
  combine(
    matrix: Address,
    stride: number,
    indices: Address,
    count: number,
    weights: Address,
    byteCount: number,
    out: Address,
  ): void;
  crossDots(
    matrix: Address,
    stride: number,
    byteCount: number,
    left: Address,
    leftCount: number,
    right: Address,
    rightCount: number,
    band: number,
    out: Address,
    outStride: number,
  ): void;
  quantize(source: Address, byteCount: number, factor: number, out: Address): void;
  quantizedDots(
    matrix: Address,
    stride: number,
    indices: Address,
    count: number,
    vector: Address,
    factor: number,
    out: Address,
  ): void;
  demote(source: Address, byteCount: number, factor: number, out: Address): void;
  singleDots(matrix: Address, stride: number, indices: Address, count: number, vector: Address, out: Address): void;
  singleCombine(matrix: Address, stride: number, indices: Address, count: number, weights: Address, out: Address): void;
  singleStep(added: Address, weight: number, correlated: Address, byteCount: number, vector: Address): number;
  listCandidates(
    bounds: Address,
    slots: Address,
    drift: Address,
    thresholds: Address,
    multiplier: number,
    columnCount: number,
    indices: Address,
  ): number;
  filterCandidates(
    bounds: Address,
    slots: Address,
    referenceCounts: Address,
    thresholds: Address,
    multiplier: number,
    count: number,
    indices: Address,
    estimates: Address,
    error: number,
    slot: number,
  ): number;
  forward(matrix: Address, from: number, size: number, vectors: Address, stride: number, count: number): void;
  backward(matrix: Address, size: number, vector: Address): void;
  removeRow(matrix: Address, size: number, removedIndex: number, cosines: Address, sines: Address): void;
  subtractPanelProducts: PanelKernel<[width: number, target: Address, rowOffsets: Address, firstColumn: number]>;
  subtractPanelTimes: PanelKernel<[x: Address, vector: Address]>;
  subtractPanelRows: PanelKernel<[x: Address, vector: Address]>;
  sparseDots: SparseKernel<[list: Address, count: number, vector: Address, along: number, out: Address]>;
  sparseCombine: SparseKernel<[list: Address, count: number, weights: Address, out: Address], number>;
  sparseNorms: SparseKernel<[count: number, direction: Address, squaredDirection: number, out: Address]>;
  sweep: SparseKernel<
    [count: number, table: Address, relaxation: number, coefficients: Address, residual: Address, state: Address],
    number
  >;
}

let compiledModule: WebAssembly.Module | undefined;

export function instantiateKernels(memory: WebAssembly.Memory): Kernels {
  compiledModule ??= new WebAssembly.Module(Uint8Array.fromBase64(KERNELS_BASE64));
  // A plain copy has the same hidden class for every instance, so call sites stay monomorphic.
  return { ...new WebAssembly.Instance(compiledModule, { env: { memory } }).exports } as unknown as Kernels;
}
