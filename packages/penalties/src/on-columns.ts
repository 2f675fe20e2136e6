import { InputError } from "@tightfit/core";
import { findSupport, gather } from "@tightfit/linalg/internal";
import { type ConicForm, embedForm, scatter } from "./conic/form.js";
import type { Jacobian } from "./jacobian.js";
import { type DualValue, Penalty, type Proximal, type SeparableForm } from "./penalty.js";
import type { PenaltySpec } from "./spec.js";

/** b ↦ h(b[columns]), for distinct `columns`. */
export class OnColumns extends Penalty {
  #resolved: { columnCount: number; penalty: Penalty } | undefined;

  constructor(
    private readonly inner: Penalty,
    private readonly columns: Int32Array,
  ) {
    super();
  }

  get spec(): PenaltySpec | undefined {
    const { spec } = this.inner;
    if (spec && "kind" in spec) return { ...spec, columns: [...this.columns] };
    return spec?.length === 0 ? spec : undefined;
  }

  override get splitTerms(): readonly Penalty[] | undefined {
    return this.inner.splitTerms && [this];
  }

  override get hasIterativeProx(): boolean {
    return this.inner.hasIterativeProx;
  }

  override get preservesSigns(): boolean {
    return this.inner.preservesSigns;
  }

  override checkLength(columnCount: number): void {
    const k = this.columns.findIndex((j) => j >= columnCount);
    if (k >= 0) {
      throw new InputError(
        `The penalty's columns[${k}] is ${this.columns[k]}, but the columns are 0 to ${columnCount - 1}.`,
      );
    }
    this.inner.checkLength(this.columns.length);
  }

  override forLength(columnCount: number): Penalty {
    if (this.#resolved?.columnCount !== columnCount) {
      this.#resolved = { columnCount, penalty: this.inner.embed?.(this.columns, columnCount, this.spec) ?? this };
    }
    return this.#resolved.penalty;
  }

  override separable(columnCount: number): SeparableForm | undefined {
    const resolved = this.forLength(columnCount);
    return resolved === this ? undefined : resolved.separable(columnCount);
  }

  override toConicForm(columnCount: number): ConicForm | undefined {
    const form = this.inner.toConicForm(this.columns.length);
    return form && embedForm(form, this.columns, columnCount);
  }

  evaluate(coefficients: Float64Array): number {
    return this.inner.evaluate(gather(coefficients, this.columns));
  }

  proximal(vector: Float64Array, step: number): Proximal {
    const { columns } = this;
    const { point, jacobian } = this.inner.proximal(gather(vector, columns), step);
    const embedJacobian = ({ diagonal, blocks }: Jacobian): Jacobian => ({
      diagonal: scatter(diagonal ?? new Float64Array(columns.length), columns, new Float64Array(vector.length).fill(1)),
      blocks: blocks.map((block) => ({ ...block, indices: block.indices.map((j) => columns[j]) })),
    });
    return {
      point: scatter(point, columns, vector.slice()),
      jacobian: jacobian && ((): Jacobian => embedJacobian(jacobian())),
    };
  }

  conjugate(vector: Float64Array, coefficients: Float64Array): DualValue | undefined {
    const { columns } = this;
    const dual = this.inner.conjugate(gather(vector, columns), gather(coefficients, columns));
    return dual && { ...dual, point: scatter(dual.point, columns, new Float64Array(vector.length)) };
  }

  override findFlatDirections(columnCount: number): Int32Array[] {
    const { columns } = this;
    const isOutside = scatter(new Float64Array(columns.length), columns, new Float64Array(columnCount).fill(1));
    return [
      ...this.inner.findFlatDirections(columns.length).map((indices) => indices.map((j) => columns[j])),
      ...Array.from(findSupport(isOutside), (j) => Int32Array.of(j)),
    ];
  }

  recession(): Penalty {
    return new OnColumns(this.inner.recession(), this.columns);
  }

  domain(): Penalty {
    return new OnColumns(this.inner.domain(), this.columns);
  }

  scaleArgument(unit: number): Penalty {
    return new OnColumns(this.inner.scaleArgument(unit), this.columns);
  }

  protected multiplyBy(multiplier: number): Penalty {
    return new OnColumns(this.inner.scaled(multiplier), this.columns);
  }

  protected differentiate(at: Float64Array): Penalty {
    return new OnColumns(this.inner.derivative(gather(at, this.columns)), this.columns);
  }
}
