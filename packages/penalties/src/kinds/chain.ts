import { range } from "@tightfit/linalg/internal";
import { type ConicForm, createConicForm, createHinges } from "../conic/form.js";
import { createDifferenceRows } from "../conic/rows.js";
import type { Jacobian } from "../jacobian.js";
import { forEachRun } from "../maps/order.js";
import { type Proximal, Sublinear } from "../penalty.js";

/** A penalty on the differences between adjacent coefficients. Its proximal map averages runs of coefficients. */
export abstract class Chain extends Sublinear {
  /** @param breaks Non-zero at each j for which b[j] − b[j − 1] is unpenalised, as in a directional derivative. */
  constructor(protected readonly breaks?: Uint8Array) {
    super();
  }

  override readonly isLinkedToPrevious = (j: number): boolean => !this.breaks?.[j];

  /** Applies the proximal map to linked coefficients, in place. */
  protected abstract applyProx(segment: Float64Array, step: number): void;

  /** The slopes of h in each negative and each positive difference. */
  protected abstract get slopes(): [number, number];

  override toConicForm(columnCount: number): ConicForm {
    const rows = createDifferenceRows(columnCount, 1, (first) => this.isLinkedToPrevious(first + 1));
    return createConicForm(columnCount, createHinges(rows, ...this.slopes));
  }

  /** Returns a view of each maximal segment of `vector` that contains no break. */
  protected splitSegments(vector: Float64Array): Float64Array[] {
    if (!this.breaks) return [vector];
    const segments: Float64Array[] = [];
    forEachRun(vector.length, this.isLinkedToPrevious, (start, end) => segments.push(vector.subarray(start, end)));
    return segments;
  }

  /** Returns `breaks`, plus a break wherever adjacent entries of `at` differ by more than `tolerance`. */
  protected findBreaks(at: Float64Array, tolerance: number): Uint8Array {
    return Uint8Array.from(at, (value, j) => this.breaks?.[j] || +(Math.abs(value - at[j - 1]) > tolerance));
  }

  proximal(vector: Float64Array, step: number): Proximal {
    const point = vector.slice();
    for (const segment of this.splitSegments(point)) this.applyProx(segment, step);
    return { point, jacobian: () => this.createAveragingJacobian(point) };
  }

  /** Returns the projection that averages each run of equal, linked entries of `point`. */
  protected createAveragingJacobian(point: Float64Array): Jacobian {
    const jacobian = { diagonal: new Float64Array(point.length), blocks: [] } as Required<Jacobian>;
    const indices = range(point.length);
    const directions = new Float64Array(point.length);
    const isPooled = (j: number): boolean => point[j] === point[j - 1] && this.isLinkedToPrevious(j);
    forEachRun(point.length, isPooled, (start, end) => {
      if (end - start === 1) return void (jacobian.diagonal[start] = 1);
      const direction = directions.subarray(start, end).fill(1 / Math.sqrt(end - start));
      jacobian.blocks.push({
        indices: indices.subarray(start, end),
        direction,
        directionEigenvalue: 1,
        complementEigenvalue: 0,
      });
    });
    return jacobian;
  }

  override findFlatDirections(columnCount: number): Int32Array[] {
    const indices = range(columnCount);
    const directions: Int32Array[] = [];
    forEachRun(columnCount, this.isLinkedToPrevious, (start, end) => directions.push(indices.subarray(start, end)));
    return directions;
  }
}
