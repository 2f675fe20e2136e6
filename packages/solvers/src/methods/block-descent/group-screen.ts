import type { Design } from "@tightfit/linalg";
import { addScaled, norm } from "@tightfit/linalg/internal";
import type { Anchor } from "../screened/descent.js";
import type { GroupTable } from "./group-table.js";

/** Covers the relative rounding error of the distances. */
const DISTANCE_MARGIN = 1e-10;

/**
 * Maintains the working set of groups, by safe screening of the others. A group's descent rate is a Lipschitz function
 * of the dual point θ = r / multiplier. So a group that is found below its threshold is skipped until θ has traveled far
 * enough to close that gap.
 */
export class GroupScreen {
  /** The working set. */
  groups: number[] = [];
  readonly #isSelected: Uint8Array;
  /** Each column's latest estimate of x'r. */
  readonly #estimates: Float64Array;
  /** For each group, the bound on its descent rate from its latest estimates. */
  readonly #rates: Float64Array;
  /** For each group, the multiplier at its latest estimates. */
  readonly #estimateMultipliers: Float64Array;
  /** For each group, the Frobenius norm of its columns, which bounds the Lipschitz constant. */
  readonly #sensitivities: Float64Array;
  /** For each group, the value of `#distance` up to which its dual constraint holds. */
  readonly #safeDistances: Float64Array;
  readonly #columnBuffer: Int32Array;
  readonly #valueBuffer: Float64Array;
  /** The latest θ is `#residual / #multiplier`. */
  readonly #residual: Float64Array;
  #multiplier = NaN;
  /** The length of the path of θ. */
  #distance = NaN;

  constructor(
    private readonly design: Design,
    private readonly table: GroupTable,
  ) {
    const { weights, members, starts, norms } = table;
    this.#isSelected = new Uint8Array(weights.length);
    this.#estimates = new Float64Array(design.columns);
    this.#rates = new Float64Array(weights.length);
    this.#estimateMultipliers = new Float64Array(weights.length);
    this.#sensitivities = weights.map((_, g) => {
      let total = 0;
      for (let i = starts[g]; i < starts[g + 1]; i++) total += norms[members[i]] ** 2;
      return Math.sqrt(total);
    });
    this.#safeDistances = new Float64Array(weights.length);
    this.#columnBuffer = new Int32Array(design.columns);
    this.#valueBuffer = new Float64Array(design.columns);
    this.#residual = new Float64Array(design.rows);
  }

  /** Discards all bounds. Returns the approximate multiplier at which the anchor's residual is dual feasible. */
  restart({ coefficients, residual }: Anchor): number {
    const { weights, form, members, starts } = this.table;
    const allGroups = [...weights.keys()];
    const error = this.#estimate(allGroups, residual);
    let maxRatio = 0;
    for (let g = 0; g < weights.length; g++) {
      this.#isSelected[g] = +!this.table.isZero(g, coefficients);
      this.#rates[g] = this.table.boundDescentRate(g, this.#estimates, error, 0);
      const totalWeight = weights[g] + (form?.weight[members[starts[g]]] ?? 0);
      if (totalWeight > 0) maxRatio = Math.max(maxRatio, this.#rates[g] / totalWeight);
    }
    this.#safeDistances.fill((this.#distance = 0));
    this.#estimateMultipliers.fill((this.#multiplier = 1));
    this.#residual.set(residual);
    return maxRatio;
  }

  /** Implements `Descent.selectColumns`. Older estimates are scaled as if θ had not changed since. */
  selectColumns({ coefficients, correlations }: Anchor, multiplier: number): Int32Array {
    const { table } = this;
    const isSelected = this.#isSelected;
    for (let g = 0; g < isSelected.length; g++) {
      if (isSelected[g] && !table.isZero(g, coefficients)) continue;
      const at = isSelected[g] ? multiplier : (multiplier * this.#estimateMultipliers[g]) / this.#multiplier;
      // Without an L1 term, a descent rate does not depend on the multiplier.
      const rate =
        isSelected[g] || table.hasL1Term
          ? table.boundDescentRate(g, isSelected[g] ? correlations : this.#estimates, 0, at)
          : this.#rates[g];
      isSelected[g] = +(rate > at * table.weights[g]);
    }
    return this.#listSelected();
  }

  /** Implements `Descent.extendColumns`. */
  extendColumns({ columns, residual }: Anchor, multiplier: number): Int32Array {
    const { table } = this;
    const isSelected = this.#isSelected;
    const safeDistances = this.#safeDistances;
    const step = addScaled(residual, -multiplier / this.#multiplier, this.#residual, this.#residual);
    // At multiplier 0 the distance is infinite or NaN, so no group is skipped.
    this.#distance += (norm(step) + DISTANCE_MARGIN * norm(residual)) / multiplier + DISTANCE_MARGIN * this.#distance;
    this.#residual.set(residual);
    this.#multiplier = multiplier;
    const distance = this.#distance;
    const candidates: number[] = [];
    for (let g = 0; g < isSelected.length; g++)
      if (!isSelected[g] && !(distance < safeDistances[g])) candidates.push(g);

    const error = this.#estimate(candidates, residual);
    let hasGrown = false;
    for (let k = 0; k < candidates.length; k++) {
      const g = candidates[k];
      this.#rates[g] = table.boundDescentRate(g, this.#estimates, error, multiplier);
      const slack = multiplier * table.weights[g] - this.#rates[g];
      safeDistances[g] = distance + slack / multiplier / this.#sensitivities[g];
      this.#estimateMultipliers[g] = multiplier;
      if (slack >= 0) continue;
      isSelected[g] = 1;
      hasGrown = true;
    }
    return hasGrown ? this.#listSelected() : columns;
  }

  /** Updates the estimates of `groups`, and returns a bound on their error per unit of column norm. */
  #estimate(groups: number[], residual: Float64Array): number {
    const { norms } = this.table;
    const columns = this.#columnBuffer;
    const values = this.#valueBuffer;
    const estimates = this.#estimates;
    const count = this.table.listColumns(groups, columns);
    const error = count > 0 ? this.design.estimate(residual, columns, count, values) : 0;
    for (let i = 0; i < count; i++) estimates[columns[i]] = values[i] * norms[columns[i]];
    return error;
  }

  #listSelected(): Int32Array {
    const isSelected = this.#isSelected;
    const groups: number[] = (this.groups = []);
    for (let g = 0; g < isSelected.length; g++) if (isSelected[g]) groups.push(g);
    return this.#columnBuffer.slice(0, this.table.listColumns(groups, this.#columnBuffer));
  }
}
