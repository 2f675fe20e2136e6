import { gather, findSupport, maxAbs, range } from "@tightfit/linalg/internal";
import {
  type ConicForm,
  createBoundHinges,
  createConicForm,
  createHinges,
  scatter,
  stackHinges,
} from "./conic/form.js";
import { createCoordinateRows } from "./conic/rows.js";
import { validateLength, EmptyDomainError } from "./errors.js";
import { type DualValue, Penalty, type Proximal, type SeparableForm } from "./penalty.js";
import type { PenaltySpec, TermSpec } from "./spec.js";

/** One number for all coefficients, or one for each. */
export type Field = number | Float64Array;
export type Fields = { [Name in keyof SeparableForm]: Field };

const DEFAULT_FIELDS: Fields = { weight: 0, tilt: 0, ridge: 0, lower: -Infinity, upper: Infinity };

export function getEntry(field: Field, j: number): number {
  return typeof field === "number" ? field : field[j];
}

function combineFields(a: Field, b: Field, operation: (a: number, b: number) => number): Field {
  if (typeof a === "number") return typeof b === "number" ? operation(a, b) : b.map((value) => operation(a, value));
  if (typeof b !== "number") validateLength("One term of the sum", b.length, a.length);
  return a.map((value, j) => operation(value, getEntry(b, j)));
}

function mapField(field: Field, operation: (value: number) => number): Field {
  return combineFields(field, 0, operation);
}

/** Returns the b in [lower, upper] that minimises curvature b² / 2 − linearTerm b + weight |b|. It may be infinite. */
export function minimizeScalar(
  linearTerm: number,
  weight: number,
  curvature: number,
  lower: number,
  upper: number,
): number {
  const unconstrained =
    linearTerm > weight
      ? (linearTerm - weight) / curvature
      : linearTerm < -weight
        ? (linearTerm + weight) / curvature
        : 0;
  return unconstrained < lower ? lower : unconstrained > upper ? upper : unconstrained;
}

/** h(b) = Σ weight |b| + tilt b + ridge b² / 2 on a box: the Lasso, ridge and bounds, their sums and derivatives. */
export class Separable extends Penalty {
  readonly spec: PenaltySpec | undefined;
  readonly fields: Fields;
  #form: SeparableForm | undefined;

  constructor(fields: Partial<Fields> = {}, spec?: PenaltySpec) {
    super();
    this.spec = spec;
    this.fields = { ...DEFAULT_FIELDS, ...fields };
  }

  /** Whether the bounds allow only b = 0. */
  get isOrigin(): boolean {
    return this.fields.lower === 0 && this.fields.upper === 0;
  }

  addTerm(other: Separable, spec?: PenaltySpec): Separable {
    const [a, b] = [this.fields, other.fields];
    const add = (x: number, y: number): number => x + y;
    const lower = combineFields(a.lower, b.lower, Math.max);
    const upper = combineFields(a.upper, b.upper, Math.min);
    combineFields(lower, upper, (lowerBound, upperBound) => {
      if (lowerBound <= upperBound) return 0;
      throw new EmptyDomainError(
        `The constraints conflict: a coefficient must be at least ${lowerBound} and at most ${upperBound}.`,
      );
    });
    const weight = combineFields(a.weight, b.weight, add);
    const tilt = combineFields(a.tilt, b.tilt, add);
    const ridge = combineFields(a.ridge, b.ridge, add);
    return new Separable({ weight, tilt, ridge, lower, upper }, spec);
  }

  override checkLength(columnCount: number): void {
    for (const [key, field] of Object.entries(this.fields)) {
      const name = key === "lower" || key === "upper" ? `The ${key} bound` : "The list of factors";
      if (typeof field !== "number") validateLength(name, field.length, columnCount);
    }
  }

  override separable(columnCount: number): SeparableForm {
    if (this.#form?.weight.length === columnCount) return this.#form;
    this.checkLength(columnCount);
    const { weight, tilt, ridge, lower, upper } = this.fields;
    const expandField = (field: Field): Float64Array =>
      typeof field === "number" ? new Float64Array(columnCount).fill(field) : field;
    this.#form = {
      weight: expandField(weight),
      tilt: expandField(tilt),
      ridge: expandField(ridge),
      lower: expandField(lower),
      upper: expandField(upper),
    };
    return this.#form;
  }

  override toConicForm(columnCount: number): ConicForm {
    const { weight, tilt, ridge, lower, upper } = this.separable(columnCount);
    const rows = createCoordinateRows(range(columnCount));
    const absoluteValues = { ...createHinges(rows, 0, 0), minSlopes: weight.map((w) => -w), maxSlopes: weight };
    return createConicForm(columnCount, {
      ...stackHinges([absoluteValues, createBoundHinges(rows, lower, upper)]),
      ridge,
      tilt,
    });
  }

  override embed(columns: Int32Array, columnCount: number, spec: PenaltySpec | undefined): Penalty {
    const form = this.separable(columns.length);
    const entries = (Object.keys(form) as (keyof SeparableForm)[]).map((name) => [
      name,
      scatter(form[name], columns, new Float64Array(columnCount).fill(DEFAULT_FIELDS[name] as number)),
    ]);
    return new Separable(Object.fromEntries(entries) as Fields, spec);
  }

  evaluate(coefficients: Float64Array): number {
    const { weight, tilt, ridge, lower, upper } = this.separable(coefficients.length);
    let total = 0;
    for (let j = 0; j < coefficients.length; j++) {
      const b = coefficients[j];
      if (b < lower[j] || b > upper[j]) return Infinity;
      total += weight[j] * Math.abs(b) + (tilt[j] + (ridge[j] * b) / 2) * b;
    }
    return total;
  }

  proximal(vector: Float64Array, step: number): Required<Proximal> {
    const { weight, tilt, ridge, lower, upper } = this.separable(vector.length);
    const point = new Float64Array(vector.length);
    for (let j = 0; j < point.length; j++) {
      point[j] = minimizeScalar(vector[j] - step * tilt[j], step * weight[j], 1 + step * ridge[j], lower[j], upper[j]);
    }
    return { point, jacobian: () => ({ diagonal: this.computeProxSlopes(point, step), blocks: [] }) };
  }

  /** Returns the diagonal of the proximal map's Jacobian, given the map's value `point`. */
  computeProxSlopes(point: Float64Array, step: number): Float64Array {
    const { weight, ridge, lower, upper } = this.separable(point.length);
    const slopes = new Float64Array(point.length);
    for (let j = 0; j < point.length; j++) {
      const isFixed = point[j] === lower[j] || point[j] === upper[j] || (point[j] === 0 && weight[j] > 0);
      if (!isFixed) slopes[j] = 1 / (1 + step * ridge[j]);
    }
    return slopes;
  }

  conjugate(vector: Float64Array): DualValue {
    const { weight, tilt, ridge, lower, upper } = this.separable(vector.length);
    // Scaling toward 0 reaches the conjugate's domain only if 0 is in it, which holds without a linear term.
    const canScale = maxAbs(tilt) === 0;
    const point = vector.slice();
    let scale = 1;
    for (let j = 0; j < point.length; j++) {
      const linearTerm = point[j] - tilt[j];
      // This test comes first, because it holds for most columns, while a branch on the sign is mispredicted.
      if (Math.abs(linearTerm) <= weight[j]) continue;
      if (ridge[j] !== 0 || (linearTerm > 0 ? upper[j] !== Infinity : lower[j] !== -Infinity)) continue;
      if (canScale && weight[j] > 0) scale = Math.min(scale, weight[j] / Math.abs(linearTerm));
      else point[j] = tilt[j] + Math.sign(linearTerm) * weight[j];
    }
    let value = 0;
    for (let j = 0; j < point.length; j++) {
      const linearTerm = scale * point[j] - tilt[j];
      if (Math.abs(linearTerm) <= weight[j] && lower[j] <= 0 && upper[j] >= 0) continue;
      let b = minimizeScalar(linearTerm, weight[j], ridge[j], lower[j], upper[j]);
      // |linearTerm| can exceed the weight here only by rounding.
      if (!Number.isFinite(b) && ridge[j] === 0) b = minimizeScalar(0, 0, 1, lower[j], upper[j]);
      value += (linearTerm - (ridge[j] * b) / 2) * b - weight[j] * Math.abs(b);
    }
    return { point, scale, value };
  }

  protected multiplyBy(multiplier: number): Penalty {
    const { fields, spec } = this;
    const [weight, tilt, ridge] = [fields.weight, fields.tilt, fields.ridge].map((field) =>
      mapField(field, (value) => multiplier * value),
    );
    const scaleTerm = (term: TermSpec): TermSpec =>
      "weight" in term ? { ...term, weight: multiplier * term.weight } : term;
    return new Separable(
      { ...fields, weight, tilt, ridge },
      spec && ("kind" in spec ? scaleTerm(spec) : spec.map(scaleTerm)),
    );
  }

  scaleArgument(unit: number): Penalty {
    const { weight, tilt, ridge, lower, upper } = this.fields;
    const scaleField = (field: Field, factor: number): Field => mapField(field, (value) => value * factor);
    const inverseUnit = 1 / unit;
    return new Separable({
      weight: scaleField(weight, unit),
      tilt: scaleField(tilt, unit),
      ridge: scaleField(scaleField(ridge, unit), unit),
      lower: scaleField(lower, inverseUnit),
      upper: scaleField(upper, inverseUnit),
    });
  }

  recession(): Penalty {
    const { weight, tilt, ridge, lower, upper } = this.fields;
    const computeRecessionBound = (bound: number, curvature: number): number =>
      Number.isFinite(bound) || curvature > 0 ? 0 : bound;
    return new Separable({
      weight,
      tilt,
      lower: combineFields(lower, ridge, computeRecessionBound),
      upper: combineFields(upper, ridge, computeRecessionBound),
    });
  }

  domain(): Penalty {
    return this.multiplyBy(0);
  }

  protected differentiate(at: Float64Array): Penalty {
    const { weight, tilt, ridge, lower, upper } = this.separable(at.length);
    return new Separable({
      weight: at.map((b, j) => (b === 0 ? weight[j] : 0)),
      tilt: at.map((b, j) => tilt[j] + weight[j] * Math.sign(b) + ridge[j] * b),
      lower: at.map((b, j) => (b === lower[j] ? 0 : -Infinity)),
      upper: at.map((b, j) => (b === upper[j] ? 0 : Infinity)),
    });
  }

  override restrictToColumns(columns: Int32Array): Penalty {
    const restrictedFields = Object.entries(this.fields).map(([key, field]) => [
      key,
      typeof field === "number" ? field : gather(field, columns),
    ]);
    return new Separable(Object.fromEntries(restrictedFields) as Fields);
  }

  override findFlatDirections(columnCount: number): Int32Array[] {
    const { weight, tilt, ridge, lower, upper } = this.separable(columnCount);
    const isFlat = weight.map(
      (w, j) => +(!w && !tilt[j] && !ridge[j] && lower[j] === -Infinity && upper[j] === Infinity),
    );
    return Array.from(findSupport(isFlat), (j) => Int32Array.of(j));
  }
}

/** h = 0. */
export function createZeroPenalty(): Separable {
  return new Separable({}, []);
}

/** The constraint b = 0. */
export function createOriginConstraint(): Separable {
  return new Separable({ lower: 0, upper: 0 });
}
