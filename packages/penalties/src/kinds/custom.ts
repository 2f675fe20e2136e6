import { InputError } from "@tightfit/core";
import { createArgumentError, validateKeys } from "@tightfit/core/internal";
import { scale, toFiniteVector } from "@tightfit/linalg/internal";
import { validateExtendedReal } from "../fields.js";
import { type DualValue, Penalty, type Proximal } from "../penalty.js";
import { checkFenchelYoung, checkProx } from "./custom-checks.js";

export interface CustomPenaltyOptions {
  /** h(b), convex, and `Infinity` outside any constraint. */
  value(coefficients: Float64Array): number;
  /** The b that minimises ½‖b − v‖² + step · h(b). At step 0 it is the projection on the constraints. */
  prox(vector: Float64Array, step: number): ArrayLike<number>;
  /** h*(v) = sup v'b − h(b), which may be `Infinity`. Without it, no result is certified. */
  conjugate?(vector: Float64Array): number;
  /** Required for the floor. `"self"` is valid for a norm or a cone. */
  recession?: Penalty | "self";
  /** Required for the ceiling. */
  derivative?(at: Float64Array): Penalty;
}

/**
 * A user-defined convex penalty. Its duality gap is computed from `value` and `conjugate` alone. A solve throws an
 * `InputError` if it finds a point at which `value`, `prox` and `conjugate` disagree.
 */
export function customPenalty(options: CustomPenaltyOptions): Penalty {
  // The fields of a class instance are its state, not options.
  const isInstance = options instanceof Object && Object.getPrototypeOf(options) !== Object.prototype;
  if (!isInstance) validateKeys("customPenalty", options, ["value", "prox", "conjugate", "recession", "derivative"]);
  for (const key of ["value", "prox", "conjugate", "derivative"] as const) {
    const type = typeof options[key];
    if (type === "function" || (type === "undefined" && key !== "value" && key !== "prox")) continue;
    throw createArgumentError(`The custom penalty's ${key}`, Reflect.get(options, key), "a function");
  }
  const { recession } = options;
  if (recession !== undefined && recession !== "self" && !(recession instanceof Penalty)) {
    throw new InputError(`The custom penalty's recession must be a Penalty or "self".`);
  }
  return new CustomPenalty(options, 1);
}

class CustomPenalty extends Penalty {
  readonly spec = undefined;
  #proxCallCount = 0;

  constructor(
    private readonly options: CustomPenaltyOptions,
    private readonly multiplier: number,
  ) {
    super();
  }

  override get splitTerms(): readonly Penalty[] {
    return [this];
  }

  evaluate(coefficients: Float64Array): number {
    const value = validateExtendedReal("The custom penalty's value", this.options.value(coefficients.slice()));
    return value === Infinity ? value : this.multiplier * value;
  }

  proximal(vector: Float64Array, step: number): Proximal {
    const result = this.options.prox(vector.slice(), step * this.multiplier);
    const point = toFiniteVector("The custom penalty's prox", result, vector.length).slice();
    // Check calls 1, 2, 4, 8, ..., so that the overhead is logarithmic in the iteration count.
    if (Number.isInteger(Math.log2(++this.#proxCallCount))) {
      const evaluate = (coefficients: Float64Array): number => this.evaluate(coefficients);
      checkProx({ vector, step, point }, evaluate, (subgradient) => this.#evaluateConjugate(subgradient, 1));
    }
    return { point };
  }

  /** Returns h*(factor · vector), or Infinity if the conjugate is unknown. */
  #evaluateConjugate(vector: Float64Array, factor: number): number {
    const { options, multiplier } = this;
    if (!options.conjugate || multiplier === 0) return Infinity;
    const value = options.conjugate(scale(vector, factor / multiplier));
    return multiplier * validateExtendedReal("The custom penalty's conjugate", value);
  }

  /** Finds by bisection the largest scale at which the conjugate is finite. */
  conjugate(vector: Float64Array, coefficients: Float64Array): DualValue | undefined {
    if (!this.options.conjugate || this.multiplier === 0) return undefined;
    let feasibleScale = this.#evaluateConjugate(vector, 1) < Infinity ? 1 : 0;
    for (let width = 0.5; feasibleScale < 1 && width > Number.EPSILON; width /= 2) {
      if (this.#evaluateConjugate(vector, feasibleScale + width) < Infinity) feasibleScale += width;
    }
    const value = this.#evaluateConjugate(vector, feasibleScale);
    checkFenchelYoung(coefficients, this.evaluate(coefficients), scale(vector, feasibleScale), value);
    return { point: vector, scale: feasibleScale, value };
  }

  /** Evaluates the user's conjugate: the Fenchel-Young equality would assume that the user's `prox` is exact. */
  override conjugateAtSubgradient(subgradient: Float64Array, point: Float64Array): Omit<DualValue, "scale"> {
    const dual = this.conjugate(subgradient, point);
    return { point: scale(subgradient, dual?.scale ?? 1), value: dual?.value ?? Infinity };
  }

  scaleArgument(unit: number): Penalty {
    const { options } = this;
    const converted: CustomPenaltyOptions = {
      value: (coefficients) => options.value(scale(coefficients, unit)),
      prox: (vector, step) => scale(new Float64Array(options.prox(scale(vector, unit), step * unit * unit)), 1 / unit),
      conjugate: options.conjugate && ((vector) => options.conjugate?.(scale(vector, 1 / unit)) ?? Infinity),
    };
    return new CustomPenalty(converted, this.multiplier);
  }

  recession(): Penalty {
    const { recession } = this.options;
    if (!recession) {
      throw new InputError("The floor needs the custom penalty's recession function. Give it `recession`.");
    }
    return recession === "self" ? this : recession.scaled(this.multiplier);
  }

  domain(): Penalty {
    return this.multiplyBy(0);
  }

  protected multiplyBy(multiplier: number): Penalty {
    return new CustomPenalty(this.options, this.multiplier * multiplier);
  }

  protected differentiate(at: Float64Array): Penalty {
    if (!this.options.derivative) {
      throw new InputError("The ceiling needs the custom penalty's derivative. Give it `derivative`.");
    }
    return this.options.derivative(at.slice()).scaled(this.multiplier);
  }
}
