import { maxAbs } from "@tightfit/linalg/internal";
import type { SeparableForm } from "@tightfit/penalties";
import type { Structure } from "@tightfit/penalties/internal";

/** Returns max(value, 0) without a branch, which would be mispredicted. */
function getPositivePart(value: number): number {
  return (value + Math.abs(value)) / 2;
}

/**
 * Disjoint groups plus a separable term, with the penalty's operations on one group. A column in no group is a group of
 * weight 0. Zero columns, whose coefficients are 0, are left out.
 */
export class GroupTable {
  /** Group g has the columns from `members[starts[g]]` up to but not including `members[starts[g + 1]]`. */
  readonly members: Int32Array;
  readonly starts: Int32Array;
  readonly weights: Float64Array;
  readonly form: SeparableForm | undefined;
  /** Whether the penalty is positively homogeneous: no ridge, and no bound other than 0. */
  readonly isSublinear: boolean;
  readonly hasL1Term: boolean;
  /** For each column, 1 if the bounds let its coefficient leave 0 in that direction, and otherwise 0. */
  readonly #canIncrease: Float64Array | undefined;
  readonly #canDecrease: Float64Array | undefined;

  constructor(
    readonly norms: Float64Array,
    { groups, weights, separable }: Extract<Structure, { kind: "groups" }>,
  ) {
    const members = (this.members = new Int32Array(norms.length));
    const isGrouped = new Uint8Array(norms.length);
    const [starts, keptWeights]: number[][] = [[0], []];
    let count = 0;
    const appendGroup = (columns: ArrayLike<number>, weight: number): void => {
      for (let i = 0; i < columns.length; i++) {
        isGrouped[columns[i]] = 1;
        if (norms[columns[i]] > 0) members[count++] = columns[i];
      }
      if (count === starts.at(-1)) return;
      starts.push(count);
      keptWeights.push(weight);
    };
    groups.forEach((columns, g) => appendGroup(columns, weights[g]));
    for (let j = isGrouped.indexOf(0); j >= 0; j = isGrouped.indexOf(0, j)) appendGroup([j], 0);
    this.starts = new Int32Array(starts);
    this.weights = new Float64Array(keptWeights);
    this.form = separable;
    this.isSublinear = !separable || isSublinear(separable);
    this.hasL1Term = !!separable && maxAbs(separable.weight) > 0;
    this.#canIncrease = separable?.upper.map((bound) => +(bound > 0));
    this.#canDecrease = separable?.lower.map((bound) => +(bound < 0));
  }

  /** Writes the columns of `groups` to the start of `out`, and returns their count. */
  listColumns(groups: readonly number[], out: Int32Array): number {
    const { members, starts } = this;
    let count = 0;
    for (let k = 0; k < groups.length; k++)
      for (let i = starts[groups[k]], end = starts[groups[k] + 1]; i < end; i++) out[count++] = members[i];
    return count;
  }

  isZero(g: number, coefficients: Float64Array): boolean {
    const { members, starts } = this;
    for (let i = starts[g]; i < starts[g + 1]; i++) if (coefficients[members[i]] !== 0) return false;
    return true;
  }

  /**
   * Bounds the rate at which the objective without the group norm can decrease, from 0 on group g. Each of the
   * `correlations` has an error of at most `error` times its column's norm.
   */
  boundDescentRate(g: number, correlations: Float64Array, error: number, multiplier: number): number {
    const { members, norms, form } = this;
    let total = 0;
    for (let i = this.starts[g], end = this.starts[g + 1]; i < end; i++) {
      const j = members[i];
      const value = correlations[j];
      let rate = Math.abs(value) + error * norms[j];
      if (form) {
        const threshold = multiplier * form.weight[j] - error * norms[j];
        rate =
          this.#canIncrease![j] * getPositivePart(value - threshold) +
          this.#canDecrease![j] * getPositivePart(-value - threshold);
      }
      total += rate * rate;
    }
    return Math.sqrt(total);
  }

  /** Applies a sublinear separable term's proximal map to `vector`, on `columns`. Returns the norm of the result. */
  shrink(columns: Int32Array, vector: Float64Array, multiplier: number): number {
    const { form } = this;
    let total = 0;
    for (let i = 0; i < columns.length; i++) {
      if (form) {
        const j = columns[i];
        const threshold = multiplier * form.weight[j];
        vector[i] =
          this.#canIncrease![j] * getPositivePart(vector[i] - threshold) -
          this.#canDecrease![j] * getPositivePart(-vector[i] - threshold);
      }
      total += vector[i] * vector[i];
    }
    return Math.sqrt(total);
  }

  /** Returns a sublinear penalty's value on group g. */
  evaluate(g: number, coefficients: Float64Array): number {
    const { members, form } = this;
    let squaredNorm = 0;
    let separableValue = 0;
    for (let i = this.starts[g], end = this.starts[g + 1]; i < end; i++) {
      const value = coefficients[members[i]];
      squaredNorm += value * value;
      if (form) separableValue += form.weight[members[i]] * Math.abs(value);
    }
    return separableValue + this.weights[g] * Math.sqrt(squaredNorm);
  }

  /**
   * Projects group g of an extrapolated point, which starts at `next[offset]`, onto the bounds, and stops it at any kink
   * of h on the way from `coefficients`. Returns the change in h, without cancellation.
   */
  clip(g: number, coefficients: Float64Array, next: Float64Array, offset: number): number {
    const { members, form } = this;
    const start = this.starts[g];
    const size = this.starts[g + 1] - start;
    let alignment = 0;
    for (let i = 0; i < size; i++) alignment += coefficients[members[start + i]] * next[offset + i];
    const hasCrossed = this.weights[g] > 0 && !(alignment > 0);
    let [currentSquares, nextSquares, squaresChange, separableChange] = [0, 0, 0, 0];
    for (let i = 0; i < size; i++) {
      const j = members[start + i];
      const a = coefficients[j];
      let b = hasCrossed ? 0 : next[offset + i];
      if (form) {
        if (form.weight[j] > 0 && a * b <= 0) b = 0;
        b = b < form.lower[j] ? form.lower[j] : b > form.upper[j] ? form.upper[j] : b;
        separableChange += form.weight[j] * (Math.abs(b) - Math.abs(a)) + (form.ridge[j] * (b - a) * (b + a)) / 2;
      }
      next[offset + i] = b;
      currentSquares += a * a;
      nextSquares += b * b;
      squaresChange += (b - a) * (b + a);
    }
    const normChange = squaresChange / (Math.sqrt(currentSquares) + Math.sqrt(nextSquares) || 1);
    return separableChange + this.weights[g] * normChange;
  }
}

function isSublinear({ ridge, lower, upper }: SeparableForm): boolean {
  const isConic = (bound: number): boolean => bound === 0 || !Number.isFinite(bound);
  return maxAbs(ridge) === 0 && lower.every(isConic) && upper.every(isConic);
}
