import { InputError } from "@tightfit/core";
import { validateList } from "@tightfit/core/internal";
import { createPenalty, type PenaltyDefinition } from "../definition.js";
import { validateLength } from "../errors.js";
import { type FieldDefinition, validateExtendedReal } from "../fields.js";
import type { Penalty } from "../penalty.js";
import { getEntry, type Field, Separable } from "../separable.js";
import type { Bounds, TermOfKind, TermOptions } from "../spec.js";

declare module "../spec.js" {
  interface PenaltyKinds {
    nonnegative: { spec: object; table: object };
    box: { spec: { lower: Bounds; upper: Bounds }; table: { lower?: number | ByColumn; upper?: number | ByColumn } };
  }
}

export interface BoxOptions extends TermOptions {
  /** One bound for all coefficients, or one for each. Unbounded by default. */
  lower?: number | ArrayLike<number>;
  upper?: number | ArrayLike<number>;
}

export const NONNEGATIVE: PenaltyDefinition<"nonnegative"> = {
  kind: "nonnegative",
  title: "nonnegative",
  fields: {},
  shortForm: {},
  getTraits: () => ({ isCone: true, isConstraint: true }),
  create: (term) => new Separable({ lower: 0 }, term),
};

export const BOX: PenaltyDefinition<"box"> = {
  kind: "box",
  title: "box",
  fields: { lower: defineBoundField("lower", -Infinity), upper: defineBoundField("upper", Infinity) },
  shortForm: { required: ["lower", "upper"] },
  getTraits: () => ({ isConstraint: true }),
  create: createBox,
};

/** The constraint $\beta_j \ge 0$. */
export function nonnegative(options: TermOptions = {}): Penalty {
  return createPenalty(NONNEGATIVE, options);
}

/** The constraint $l_j \le \beta_j \le u_j$. */
export function box(options: BoxOptions): Penalty {
  return createPenalty(BOX, options);
}

function defineBoundField(bound: "lower" | "upper", defaultValue: number): FieldDefinition<Bounds> {
  return {
    validate: (name, value = defaultValue) =>
      typeof value === "object" ? validateList(name, value, validateExtendedReal) : validateExtendedReal(name, value),
    getTableDefault: () => defaultValue,
    columns: { type: "values", fill: defaultValue },
    bound,
  };
}

function createBox(term: TermOfKind<"box">): Penalty {
  const fields = { lower: toField(term.lower), upper: toField(term.upper) };
  const lengths = Object.values(fields).flatMap((field) => (typeof field === "number" ? [] : [field.length]));
  if (lengths.length === 2) validateLength("The upper bound", lengths[1], lengths[0]);
  for (let j = 0; j < (lengths[0] ?? 1); j++) {
    const [lower, upper] = [getEntry(fields.lower, j), getEntry(fields.upper, j)];
    if (lower <= upper && lower < Infinity && upper > -Infinity) continue;
    const location = lengths.length > 0 ? ` at index ${j}` : "";
    throw new InputError(`The box is empty${location}: lower is ${lower}, and upper is ${upper}.`);
  }
  return new Separable(fields, term);
}

function toField(value: Bounds): Field {
  return typeof value === "number" ? value : new Float64Array(value);
}
