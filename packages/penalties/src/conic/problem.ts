import type { Design } from "@tightfit/linalg";
import { dot, multiplyRows, multiplyRowsCompensated, type RowMatrix } from "@tightfit/linalg/internal";
import type { ConicForm } from "./form.js";

/**
 * Coefficients b and multipliers u: one for each hinge, between its slopes, and then a vector for each group, of norm at
 * most its weight.
 */
export interface PrimalDual {
  coefficients: Float64Array;
  multipliers: Float64Array;
}

/** The state of a hinge or group: at its kink, where its argument is 0, or with its multiplier at a bound. */
export const KINK = 0;
export const UPPER = 1;
export const LOWER = -1;

/** A point, with the state of each hinge and then of each group. A non-zero group has the state `UPPER`. */
export interface FacePoint extends PrimalDual {
  states: Int8Array;
}

/**
 * The saddle-point problem min_b max_u ½‖y − Xb‖² + (ridge b / 2 + tilt)'b + u'(Ab − offsets), where A has the rows of
 * the hinges and then a coordinate row for each member of a group.
 */
export class SaddleProblem {
  readonly hingeCount: number;
  /** The diagonal of the smooth part's Hessian, with the mean in place of any 0. */
  readonly curvatures: Float64Array;
  /** Σ a² / curvature for each row a: the change in a'b per unit of its multiplier. */
  readonly compliances: Float64Array;
  /** The magnitude of the objective's smooth part, which is positive. */
  readonly smoothScale: number;
  /** The magnitude of the objective. It is larger if constraints exclude 0, so that the penalty cannot vanish. */
  readonly objectiveScale: number;
  /** After `evaluate`: A b − offsets. */
  readonly arguments: Float64Array;
  /** After `evaluate`: the negative gradient in b. */
  readonly descent: Float64Array;
  /** After `evaluate`: y − X b. */
  readonly residual: Float64Array;

  constructor(
    readonly design: Design,
    readonly response: Float64Array,
    readonly form: ConicForm,
    readonly rows: RowMatrix,
    /** A'. */
    readonly columns: RowMatrix,
  ) {
    const { ridge, tilt, offsets, minSlopes, maxSlopes } = form;
    const { starts, indices, values } = rows;
    const { columnNorms } = design;
    this.hingeCount = offsets.length;
    const curvatures = (this.curvatures = new Float64Array(ridge.length));
    let meanCurvature = 0;
    for (let j = 0; j < ridge.length; j++)
      meanCurvature += (curvatures[j] = columnNorms[j] ** 2 + ridge[j]) / ridge.length;
    let smoothScale = dot(response, response);
    for (let j = 0; j < ridge.length; j++) smoothScale += tilt[j] ** 2 / (curvatures[j] ||= meanCurvature || 1);
    let [squaredDistance, maxSquaredSlope] = [0, 0];
    const compliances = (this.compliances = new Float64Array(starts.length - 1));
    for (let r = 0, k = 0; r < compliances.length; r++) {
      for (; k < starts[r + 1]; k++) compliances[r] += values[k] ** 2 / curvatures[indices[k]];
      compliances[r] ||= 1 / (meanCurvature || 1);
    }
    for (let r = 0; r < offsets.length; r++) {
      const slope = offsets[r] > 0 ? minSlopes[r] : maxSlopes[r];
      if (!Number.isFinite(slope)) squaredDistance += offsets[r] ** 2 / compliances[r];
      else maxSquaredSlope = Math.max(maxSquaredSlope, slope * slope * compliances[r]);
    }
    form.groupWeights.forEach((weight, g) => {
      maxSquaredSlope = Math.max(maxSquaredSlope, weight * weight * compliances[this.getGroupStart(g)]);
    });
    this.smoothScale = (smoothScale + squaredDistance) / 2 || 1;
    this.objectiveScale =
      this.smoothScale + (squaredDistance && Math.sqrt(squaredDistance) * Math.sqrt(maxSquaredSlope));
    this.arguments = new Float64Array(compliances.length);
    this.descent = new Float64Array(ridge.length);
    this.residual = new Float64Array(response.length);
  }

  /** @param isCompensated Whether A b and A'u are computed in twice the precision, which ill-conditioned rows need. */
  evaluate({ coefficients, multipliers }: PrimalDual, isCompensated = false): void {
    const { design, response, descent, rows } = this;
    const { offsets, ridge, tilt } = this.form;
    const multiply = isCompensated ? multiplyRowsCompensated : multiplyRows;
    multiply(rows, coefficients, this.arguments);
    for (let r = 0; r < offsets.length; r++) this.arguments[r] -= offsets[r];
    const { residual } = this;
    let correlations = residual;
    if (design.storage !== "identity") design.combine(design.allColumns, coefficients, design.columns, residual);
    const fitted = design.storage === "identity" ? coefficients : residual;
    for (let i = 0; i < residual.length; i++) residual[i] = response[i] - fitted[i];
    if (design.storage !== "identity") {
      correlations = new Float64Array(design.columns);
      design.correlate(residual, design.allColumns, design.columns, correlations);
    }
    multiply(this.columns, multipliers, descent);
    for (let j = 0; j < descent.length; j++) {
      descent[j] = correlations[j] - descent[j] - tilt[j] - ridge[j] * coefficients[j];
    }
  }

  /** Projects `multipliers` on their bounds, in place. */
  clip(multipliers: Float64Array): void {
    const { minSlopes, maxSlopes, groupWeights } = this.form;
    for (let r = 0; r < minSlopes.length; r++) {
      multipliers[r] = Math.min(Math.max(multipliers[r], minSlopes[r]), maxSlopes[r]);
    }
    groupWeights.forEach((weight, g) => {
      const length = Math.sqrt(this.dotGroup(g, multipliers, multipliers));
      if (length > weight) this.scaleGroup(g, multipliers, weight / length);
    });
  }

  /** Returns the index of the first row of group g. */
  getGroupStart(g: number): number {
    return this.hingeCount + this.form.groups.starts[g];
  }

  /** Returns the dot product of two vectors over the rows of group g. */
  dotGroup(g: number, a: Float64Array, b: Float64Array): number {
    let total = 0;
    for (let r = this.getGroupStart(g), end = this.getGroupStart(g + 1); r < end; r++) total += a[r] * b[r];
    return total;
  }

  scaleGroup(g: number, vector: Float64Array, factor: number): void {
    for (let r = this.getGroupStart(g), end = this.getGroupStart(g + 1); r < end; r++) vector[r] *= factor;
  }
}
