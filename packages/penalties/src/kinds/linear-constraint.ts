import { InputError } from "@tightfit/core";
import { validateList } from "@tightfit/core/internal";
import { createBoundHinges, createConicForm } from "../conic/form.js";
import { createPenalty, type PenaltyDefinition } from "../definition.js";
import { type FieldDefinition, validateExtendedReal } from "../fields.js";
import { getRowCount, MATRIX_FIELD, type MatrixInput, toRowMatrix } from "../matrix-field.js";
import type { Penalty } from "../penalty.js";
import type { Bounds, TermOfKind, TermOptions } from "../spec.js";
import { ConicPenalty } from "./conic-penalty.js";

export interface LinearConstraintOptions extends TermOptions {
  /** A, with one column for each coefficient. */
  matrix: MatrixInput;
  /** One bound for all rows, or one for each. Unbounded by default. */
  lower?: number | ArrayLike<number>;
  upper?: number | ArrayLike<number>;
}

declare module "../spec.js" {
  interface PenaltyKinds {
    "linear-constraint": {
      spec: { matrix: MatrixInput; lower?: Bounds; upper?: Bounds };
      table: { matrix: readonly ByColumn[] | MatrixInput; lower?: Bounds; upper?: Bounds };
    };
  }
}

const NAME = "The linear-constraint penalty";

export const LINEAR_CONSTRAINT: PenaltyDefinition<"linear-constraint"> = {
  kind: "linear-constraint",
  title: "linear constraint",
  fields: { matrix: MATRIX_FIELD, lower: defineBoundField(-Infinity), upper: defineBoundField(Infinity) },
  shortForm: {},
  getTraits: ({ lower = 0, upper = 0 }) => ({
    isConstraint: true,
    isCone: [lower, upper].flat().every((bound) => bound === 0 || !Number.isFinite(bound)),
    needsOriginalUnits: true,
  }),
  create: createLinearConstraint,
};

/** The constraints $l \le A\beta \le u$. Equal bounds give an equality. */
export function linearConstraint(options: LinearConstraintOptions): Penalty {
  return createPenalty(LINEAR_CONSTRAINT, options);
}

/** `JSON.stringify` writes an infinite bound as null. */
function defineBoundField(unbounded: number): FieldDefinition<Bounds | undefined> {
  const validateBound = (name: string, value: unknown): number => validateExtendedReal(name, value ?? unbounded);
  return {
    validate(name, value) {
      if (value === undefined) return undefined;
      return value && typeof value === "object" ? validateList(name, value, validateBound) : validateBound(name, value);
    },
  };
}

function createLinearConstraint(term: TermOfKind<"linear-constraint">): Penalty {
  if (term.lower === undefined && term.upper === undefined) throw new InputError(`${NAME} needs lower, upper or both.`);
  const rowCount = getRowCount(term.matrix);
  const expandBound = (name: string, bound: Bounds): Float64Array => {
    if (typeof bound === "number") return new Float64Array(rowCount).fill(bound);
    if (bound.length === rowCount) return new Float64Array(bound);
    throw new InputError(`${NAME}'s ${name} has ${bound.length} values, but its matrix has ${rowCount} rows.`);
  };
  const [lower, upper] = [expandBound("lower", term.lower ?? -Infinity), expandBound("upper", term.upper ?? Infinity)];
  const emptyRow = lower.findIndex((bound, r) => bound > upper[r] || bound === Infinity || upper[r] === -Infinity);
  if (emptyRow >= 0) {
    throw new InputError(
      `${NAME} is empty at row ${emptyRow}: lower is ${lower[emptyRow]}, and upper is ${upper[emptyRow]}.`,
    );
  }
  return new ConicPenalty((columnCount) => {
    const rows = toRowMatrix(`${NAME}'s matrix`, term.matrix, columnCount);
    return createConicForm(columnCount, createBoundHinges(rows, lower, upper));
  }, term);
}
