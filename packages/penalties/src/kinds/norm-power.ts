import { validateAtLeast, validateChoice } from "@tightfit/core/internal";
import { createPenalty, type PenaltyDefinition } from "../definition.js";
import { WEIGHT_FIELD } from "../fields.js";
import { type DualValue, scaleIntoDualBall, Penalty, type Proximal, type Structure } from "../penalty.js";
import { createZeroPenalty, createOriginConstraint, Separable } from "../separable.js";
import type { NormName, TermOptions } from "../spec.js";
import { type Norm, NORMS, type NormSolver } from "./norms.js";

export interface NormPowerOptions {
  norm: NormName;
  /** At least 1. */
  power: number;
  weight: number;
}

declare module "../spec.js" {
  interface PenaltyKinds {
    "norm-power": { spec: NormPowerOptions; table: { norm: NormName; power: number; weight?: number } };
  }
}

export const NORM_POWER: PenaltyDefinition<"norm-power"> = {
  kind: "norm-power",
  title: "norm power",
  fields: {
    norm: { validate: (name, value) => validateChoice(name, value, Object.keys(NORMS) as NormName[]), syntax: "word" },
    // A power below 1 is not convex.
    power: { validate: (name, value) => validateAtLeast(name, value, 1) },
    weight: WEIGHT_FIELD,
  },
  shortForm: { required: ["norm", "power"], optional: ["weight"] },
  getTraits: ({ power }) => ({ isNorm: power === 1 }),
  getUnderlyingNorm: (term) => ({ ...term, power: 1 }),
  create(term) {
    const { norm, power, weight } = term;
    const isSeparable = weight === 0 || (norm === "l1" && power === 1);
    return isSeparable ? new Separable({ weight }, term) : new NormPower(term);
  },
};

/** A power of a norm: $w \|\beta\|^q$. */
export function normPower(options: NormPowerOptions & TermOptions): Penalty {
  return createPenalty(NORM_POWER, options);
}

/** Solves newNorm + coefficient · newNorm^(power − 1) = inputNorm. */
function solveNormEquation(inputNorm: number, coefficient: number, power: number): ReturnType<NormSolver> {
  if (power === 1 || coefficient === 0)
    return { newNorm: Math.max(inputNorm - coefficient, 0), sensitivity: inputNorm >= coefficient ? 1 : 0 };
  // The left side is convex in log(newNorm), so Newton's method converges monotonically from this upper bound.
  let newNorm = Math.min(inputNorm, (inputNorm / coefficient) ** (1 / (power - 1)));
  while (newNorm > 0) {
    const term = coefficient * newNorm ** (power - 1);
    const logDerivative = newNorm + (power - 1) * term;
    const next = newNorm * Math.exp((inputNorm - newNorm - term) / logDerivative);
    if (!(next < newNorm)) return { newNorm, sensitivity: newNorm / logDerivative };
    newNorm = next;
  }
  return { newNorm: 0, sensitivity: power < 2 ? 0 : power > 2 ? 1 : 1 / (1 + coefficient) };
}

class NormPower extends Penalty {
  readonly #norm: Norm;

  constructor(readonly spec: { kind: "norm-power" } & NormPowerOptions) {
    super();
    this.#norm = NORMS[spec.norm];
  }

  override get preservesSigns(): boolean {
    return true;
  }

  evaluate(coefficients: Float64Array): number {
    const root = this.#norm.evaluate(coefficients) ** (this.spec.power / 2);
    return this.spec.weight * root * root;
  }

  proximal(vector: Float64Array, step: number): Proximal {
    const { weight, power } = this.spec;
    return this.#norm.shrink(vector, (inputNorm, rate) =>
      solveNormEquation(inputNorm, rate * step * weight * power, power),
    );
  }

  conjugate(vector: Float64Array): DualValue {
    const { weight, power } = this.spec;
    const dualNorm = this.#norm.evaluateDual(vector);
    if (power === 1) return scaleIntoDualBall(vector, dualNorm, weight);
    const pointNorm = (dualNorm / (weight * power)) ** (1 / (power - 1));
    return { point: vector, scale: 1, value: dualNorm * pointNorm * (1 - 1 / power) };
  }

  scaleArgument(unit: number): Penalty {
    const { weight, power } = this.spec;
    // Multiply by unit^(power / 2) twice, because unit^power alone may overflow.
    return normPower({ ...this.spec, weight: weight * unit ** (power / 2) * unit ** (power / 2) });
  }

  recession(): Penalty {
    return this.spec.power === 1 ? this : createOriginConstraint();
  }

  override restrictToColumns(): Penalty | undefined {
    return this.spec.norm === "l1" ? this : undefined;
  }

  override getStructure(): Structure | undefined {
    const { norm, power, weight } = this.spec;
    return norm === "linf" && power === 1 ? { kind: "maximum-norm", weight } : undefined;
  }

  domain(): Penalty {
    return createZeroPenalty();
  }

  protected multiplyBy(multiplier: number): Penalty {
    return normPower({ ...this.spec, weight: multiplier * this.spec.weight });
  }

  protected differentiate(at: Float64Array): Penalty {
    const { weight, power } = this.spec;
    const pointNorm = this.#norm.evaluate(at);
    if (pointNorm === 0) return power === 1 ? this : createZeroPenalty();
    return this.#norm.derivative(at).scaled(weight * power * pointNorm ** (power - 1));
  }
}
