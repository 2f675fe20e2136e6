import { addScaled, scale, subtract } from "@tightfit/linalg/internal";
import { type Jacobian, scaleJacobian } from "./jacobian.js";
import type { ComposedProximal, Penalty } from "./penalty.js";
import { getEntry, type Field, Separable } from "./separable.js";

export type Composition = (vector: Float64Array, step: number) => ComposedProximal;

function testEveryEntry(field: Field, predicate: (value: number, j: number) => boolean): boolean {
  return typeof field === "number" ? predicate(field, 0) : field.every(predicate);
}

/**
 * Returns the exact proximal map of `separable + other` if it follows from their own maps, otherwise undefined.
 *
 * Two maps compose if the second preserves the first's subgradients. A linear part only shifts the input, and a uniform
 * ridge only rescales it.
 */
export function composeProximalMaps(separable: Separable, other: Penalty): Composition | undefined {
  if (other.splitTerms) return undefined;
  const { weight, ridge, lower, upper } = separable.fields;
  const { isLinkedToPrevious: links } = other;
  const isConstantOnSegments = (field: Field): boolean =>
    testEveryEntry(field, (value, j) => j === 0 || !links?.(j) || value === getEntry(field, j - 1));
  if (links && [weight, ridge, lower, upper].every(isConstantOnSegments)) return composeSeparableLast(separable, other);

  const jointProximal = other.proximalWithSeparable?.bind(other, separable);
  if (!testEveryEntry(ridge, (value) => value === getEntry(ridge, 0))) return jointProximal;
  const isUnbounded = (bound: number): boolean => !Number.isFinite(bound);
  const isSmooth =
    testEveryEntry(weight, (value) => value === 0) &&
    [lower, upper].every((field) => testEveryEntry(field, isUnbounded));
  const hasBreakpointsOnlyAtZero = [lower, upper].every((field) =>
    testEveryEntry(field, (bound) => bound === 0 || isUnbounded(bound)),
  );
  return isSmooth || (hasBreakpointsOnlyAtZero && other.preservesSigns)
    ? composeSeparableFirst(separable, other)
    : jointProximal;
}

/** Applies the separable map first, and then a sign-preserving map. */
function composeSeparableFirst(separable: Separable, other: Penalty): Composition {
  return (vector, step) => {
    const thresholded = separable.proximal(vector, step).point;
    const dampedStep = step / (1 + step * getEntry(separable.fields.ridge, 0));
    const { point, jacobian } = other.proximal(thresholded, dampedStep);
    return {
      point,
      jacobian: jacobian && ((): Jacobian => scaleJacobian(jacobian(), separable.computeProxSlopes(thresholded, step))),
      getNonSeparableSubgradient: () => scale(subtract(thresholded, point), 1 / dampedStep),
    };
  };
}

/**
 * Applies the chain's map first, and then one non-decreasing function to every entry, which preserves order and ties.
 */
function composeSeparableLast(separable: Separable, chain: Penalty): Composition {
  const withoutLinearTerm = new Separable({ ...separable.fields, tilt: 0 });
  return (vector, step) => {
    const shifted = addScaled(vector, -step, separable.separable(vector.length).tilt);
    const { point: averaged, jacobian } = chain.proximal(shifted, step);
    const { point } = withoutLinearTerm.proximal(averaged, step);
    return {
      point,
      jacobian:
        jacobian && ((): Jacobian => scaleJacobian(jacobian(), withoutLinearTerm.computeProxSlopes(point, step))),
      getNonSeparableSubgradient: () => scale(subtract(shifted, averaged), 1 / step),
    };
  };
}
