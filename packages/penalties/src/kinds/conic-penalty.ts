import { addWeightedRows, range, scale, selectRows } from "@tightfit/linalg/internal";
import { validateFeasibility } from "../conic/feasibility.js";
import {
  computeGroupNorms,
  computeHingeArguments,
  type ConicForm,
  createConicForm,
  evaluateForm,
  multiplyForm,
  selectHinges,
} from "../conic/form.js";
import { boundConjugate, solveProx } from "../conic/prox.js";
import { type DualValue, Penalty, type Proximal } from "../penalty.js";
import type { TermSpec } from "../spec.js";

/** A penalty that has no closed-form proximal map, and is given by its conic form. It has no ridge. */
export class ConicPenalty extends Penalty {
  #form: ConicForm | undefined;
  #checkedLength = -1;

  /** @param createForm Throws an InputError unless the penalty is defined for `columnCount` coefficients. */
  constructor(
    private readonly createForm: (columnCount: number) => ConicForm,
    readonly spec: TermSpec | undefined,
  ) {
    super();
  }

  override get splitTerms(): readonly Penalty[] {
    return [this];
  }

  override get hasIterativeProx(): boolean {
    return true;
  }

  override toConicForm(columnCount: number): ConicForm {
    if (this.#form?.tilt.length !== columnCount) this.#form = this.createForm(columnCount);
    return this.#form;
  }

  override checkLength(columnCount: number): void {
    if (columnCount === this.#checkedLength) return;
    validateFeasibility(this.toConicForm(columnCount), [this.spec ?? []].flat());
    this.#checkedLength = columnCount;
  }

  evaluate(coefficients: Float64Array): number {
    return evaluateForm(this.toConicForm(coefficients.length), coefficients);
  }

  proximal(vector: Float64Array, step: number): Proximal {
    return { point: solveProx(this.toConicForm(vector.length), vector, step).coefficients };
  }

  conjugate(vector: Float64Array, coefficients: Float64Array): DualValue {
    return boundConjugate(this.toConicForm(vector.length), vector, coefficients);
  }

  #transform(transformForm: (form: ConicForm) => Partial<ConicForm>, spec?: TermSpec): Penalty {
    return new ConicPenalty((count) => createConicForm(count, transformForm(this.toConicForm(count))), spec);
  }

  protected multiplyBy(multiplier: number): Penalty {
    const { spec } = this;
    if (spec && !("weight" in spec)) return this;
    return this.#transform(
      (form) => multiplyForm(form, multiplier),
      spec && { ...spec, weight: multiplier * spec.weight },
    );
  }

  domain(): Penalty {
    return this.multiplyBy(0);
  }

  recession(): Penalty {
    if (this.spec && "weight" in this.spec) return this;
    return this.#transform((form) => ({ ...form, offsets: new Float64Array(form.offsets.length) }));
  }

  scaleArgument(unit: number): Penalty {
    return this.#transform((form) => ({ ...multiplyForm(form, unit), offsets: scale(form.offsets, 1 / unit) }));
  }

  /** The derivative keeps the hinges and groups that are at their kinks, and is linear in the others. */
  protected differentiate(at: Float64Array): Penalty {
    const form = this.toConicForm(at.length);
    const { groups, groupWeights } = form;
    const hingeArguments = computeHingeArguments(form, at, "all");
    const slopes = hingeArguments.map((x, r) => (x > 0 ? form.maxSlopes[r] : x < 0 ? form.minSlopes[r] : 0));
    const tilt = addWeightedRows(form.matrix, slopes, form.tilt.slice());
    const norms = computeGroupNorms(groups, at);
    const factors = norms.map((norm, g) => norm && groupWeights[g] / norm);
    addWeightedRows({ ...groups, values: Float64Array.from(groups.indices, (j) => at[j]) }, factors, tilt);
    const kinks = range(slopes.length).filter((r) => hingeArguments[r] === 0);
    const zeroGroups = range(norms.length).filter((g) => norms[g] === 0);
    return this.#transform(() => ({
      ...selectHinges(form, kinks),
      offsets: new Float64Array(kinks.length),
      groups: selectRows(groups, zeroGroups),
      groupWeights: groupWeights.filter((_, g) => norms[g] === 0),
      tilt,
    }));
  }
}
