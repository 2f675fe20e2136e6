import { createConicForm, createHinges } from "../conic/form.js";
import { createPenalty, type PenaltyDefinition } from "../definition.js";
import { WEIGHT_FIELD } from "../fields.js";
import { MATRIX_FIELD, type MatrixInput, toRowMatrix } from "../matrix-field.js";
import type { Penalty } from "../penalty.js";
import type { TermOptions } from "../spec.js";
import { ConicPenalty } from "./conic-penalty.js";

export interface GeneralizedL1Options extends TermOptions {
  weight: number;
  /** D, with one column for each coefficient. */
  matrix: MatrixInput;
}

declare module "../spec.js" {
  interface PenaltyKinds {
    "generalized-l1": {
      spec: { weight: number; matrix: MatrixInput };
      table: { weight?: number; matrix: readonly ByColumn[] | MatrixInput };
    };
  }
}

export const GENERALIZED_L1: PenaltyDefinition<"generalized-l1"> = {
  kind: "generalized-l1",
  title: "generalized Lasso",
  fields: { weight: WEIGHT_FIELD, matrix: MATRIX_FIELD },
  shortForm: {},
  getTraits: () => ({ isNorm: true, needsOriginalUnits: true }),
  create: (term) =>
    new ConicPenalty((columnCount) => {
      const rows = toRowMatrix("The generalized-l1 penalty's matrix", term.matrix, columnCount);
      return createConicForm(columnCount, createHinges(rows, -term.weight, term.weight));
    }, term),
};

/** The generalized Lasso: $w \|D\beta\|_1$. */
export function generalizedL1(options: GeneralizedL1Options): Penalty {
  return createPenalty(GENERALIZED_L1, options);
}
