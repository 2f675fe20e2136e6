// Consistency checks of a custom penalty's functions. They diagnose errors; the duality gap does not depend on `prox`.
import { InputError } from "@tightfit/core";
import { addScaled, dot, norm, scale, subtract } from "@tightfit/linalg/internal";

/** Smaller relative discrepancies are attributed to rounding, or to a `prox` that is computed iteratively. */
const RELATIVE_TOLERANCE = 1e-6;
/** The distances from prox(v) to the trial points, as multiples of ‖v − prox(v)‖. */
const TRIAL_STEPS = [1, -1, 0.5, -0.5, 0.1, -0.1];
const MAX_PRINTED_ENTRIES = 4;

type VectorFunction = (vector: Float64Array) => number;

function formatNumber(value: number): string {
  return String(Number(value.toPrecision(7)));
}

function formatVector(vector: Float64Array): string {
  const entries = Array.from(vector.subarray(0, MAX_PRINTED_ENTRIES), formatNumber);
  return `[${entries.join(", ")}${vector.length > MAX_PRINTED_ENTRIES ? ", ..." : ""}]`;
}

/**
 * Throws if `point` is shown not to minimise ½‖b − vector‖² + step · h(b): a trial point has a lower objective, or the
 * Fenchel-Young equality fails at the subgradient (vector − point) / step.
 */
export function checkProx(
  { vector, step, point }: { vector: Float64Array; step: number; point: Float64Array },
  evaluate: VectorFunction,
  evaluateConjugate: VectorFunction,
): void {
  const value = evaluate(point);
  // Rounding alone can leave a projection outside its constraint.
  if (value === Infinity || step === 0) return;
  const computeObjective = (b: Float64Array): number => norm(subtract(b, vector)) ** 2 / 2 + step * evaluate(b);
  const objective = computeObjective(point);
  const tolerance = RELATIVE_TOLERANCE * (dot(vector, vector) + dot(point, point) + step * Math.abs(value));
  const displacement = subtract(vector, point);
  const radialDirection = scale(point, norm(displacement) / (norm(point) || 1));
  for (const direction of [displacement, radialDirection]) {
    for (const trialStep of TRIAL_STEPS) {
      const trialPoint = addScaled(point, trialStep, direction);
      const trialObjective = computeObjective(trialPoint);
      if (!(trialObjective < objective - tolerance)) continue;
      throw new InputError(
        `The custom penalty's prox disagrees with its value. For v = ${formatVector(vector)}, prox returns ` +
          `${formatVector(point)}, where ½‖b − v‖² + step · value(b) is ${formatNumber(objective)}, but it is ` +
          `${formatNumber(trialObjective)} at ${formatVector(trialPoint)}. prox must return the minimiser.`,
      );
    }
  }

  const subgradient = scale(displacement, 1 / step);
  const conjugate = evaluateConjugate(subgradient);
  const product = dot(subgradient, point);
  if (conjugate < Infinity && step * Math.abs(value + conjugate - product) > tolerance) {
    throw new InputError(
      `The custom penalty's prox disagrees with its value and conjugate. For b = prox(v, step) = ` +
        `${formatVector(point)} and g = (v − b) / step = ${formatVector(subgradient)}, value(b) + conjugate(g) is ` +
        `${formatNumber(value + conjugate)}, but must equal g'b, which is ${formatNumber(product)}.`,
    );
  }
}

/** Throws unless h(point) + h*(dualPoint) ≥ dualPoint'point. A smaller conjugate would understate the duality gap. */
export function checkFenchelYoung(
  point: Float64Array,
  value: number,
  dualPoint: Float64Array,
  conjugate: number,
): void {
  const product = dot(dualPoint, point);
  const tolerance = RELATIVE_TOLERANCE * (Math.abs(value) + Math.abs(conjugate) + norm(dualPoint) * norm(point));
  if (!(value + conjugate < product - tolerance)) return;
  // Inside a constraint the dual point is 0 up to rounding, which a conjugate may accept but `tolerance` does not cover.
  if (value === 0 && norm(dualPoint) <= RELATIVE_TOLERANCE * norm(point)) return;
  throw new InputError(
    `The custom penalty's conjugate disagrees with its value. For b = ${formatVector(point)} and g = ` +
      `${formatVector(dualPoint)}, value(b) + conjugate(g) is ${formatNumber(value + conjugate)}, but must be at ` +
      `least g'b, which is ${formatNumber(product)}.`,
  );
}
