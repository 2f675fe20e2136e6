import { InputError } from "@tightfit/core";
import { dot, sumAbs, findSupport, range } from "@tightfit/linalg/internal";
import { type ConicForm, createConicForm, createHinges, FEASIBILITY_TOLERANCE, stackHinges } from "../conic/form.js";
import { createCoordinateRows, createIndicatorRows } from "../conic/rows.js";
import { validateLength } from "../errors.js";
import { createBlock, createIdentityJacobian, type Jacobian } from "../jacobian.js";
import { computeMagnitudes, softThreshold, findThreshold } from "../maps/threshold.js";
import { Cone, type Penalty, type Proximal } from "../penalty.js";

/**
 * The tangent cone of a ball or a simplex at a boundary point. With C the zeros of `normal`:
 *
 * - "free" (l2 ball): normal'u ≤ 0
 * - "absolute" (l1 ball): normal'u + Σ_C |u| ≤ 0
 * - "nonnegative" (simplex): normal'u + Σ_C u = 0, and u ≥ 0 on C
 */
export class TangentCone extends Cone {
  readonly spec = undefined;

  constructor(
    private readonly normal: Float64Array,
    private readonly offSupportRule: "free" | "absolute" | "nonnegative",
  ) {
    super();
  }

  override checkLength(columnCount: number): void {
    validateLength("The point of the derivative", this.normal.length, columnCount);
  }

  override toConicForm(columnCount: number): ConicForm | undefined {
    if (this.offSupportRule !== "nonnegative") return undefined;
    const columns = range(columnCount);
    const signs = createHinges(createCoordinateRows(columns.filter((j) => this.normal[j] === 0)), -Infinity, 0);
    const total = createHinges(createIndicatorRows([columns]), -Infinity, Infinity);
    return createConicForm(columnCount, stackHinges([signs, total]));
  }

  #getOffSupportEntries(vector: Float64Array): Float64Array {
    return this.offSupportRule === "free" ? new Float64Array(0) : vector.filter((_, j) => this.normal[j] === 0);
  }

  evaluate(coefficients: Float64Array): number {
    const offSupportValues = this.#getOffSupportEntries(coefficients);
    const tolerance = FEASIBILITY_TOLERANCE * sumAbs(coefficients);
    const violation = dot(this.normal, coefficients) + sumAbs(offSupportValues);
    const violatesSimplex =
      this.offSupportRule === "nonnegative" && (violation < -tolerance || offSupportValues.some((u) => u < -tolerance));
    return violation > tolerance || violatesSimplex ? Infinity : 0;
  }

  proximal(vector: Float64Array): Proximal {
    const { normal, offSupportRule } = this;
    const normalComponent = dot(normal, vector);
    const offSupportValues =
      offSupportRule === "absolute"
        ? computeMagnitudes(this.#getOffSupportEntries(vector))
        : this.#getOffSupportEntries(vector);
    const threshold = findThreshold(
      offSupportValues,
      (sumAbove, count) => (normalComponent + sumAbove) / (dot(normal, normal) + count),
    );
    if (threshold <= 0 && offSupportRule !== "nonnegative")
      return { point: vector.slice(), jacobian: () => createIdentityJacobian(vector.length) };

    const point = vector.map((v, j) => {
      if (normal[j] !== 0 || offSupportRule === "free") return v - threshold * normal[j];
      return offSupportRule === "absolute" ? softThreshold(v, threshold) : Math.max(v - threshold, 0);
    });
    const face = normal.map((entry, j) => (entry !== 0 || offSupportRule === "free" ? entry : Math.sign(point[j])));
    const activeIndices = findSupport(offSupportRule === "free" ? face.map(() => 1) : face);
    // Cancellation leaves a violation proportional to the input's norm. A second projection onto the face removes it.
    const correction = dot(face, point) / dot(face, face);
    for (const j of activeIndices) point[j] -= correction * face[j];
    if (this.evaluate(point) === Infinity) point.fill(0);
    const jacobian = (): Jacobian => ({ blocks: [createBlock(activeIndices, face, 0, 1)] });
    return { point, jacobian };
  }

  protected differentiate(): Penalty {
    throw new InputError("This penalty is a derivative already, and has no derivative of its own.");
  }
}
