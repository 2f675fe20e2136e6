import type { ConstantsResult } from "@tightfit/regression";
import { createBarFigure, type Figure } from "./figure.js";

const WITNESS_CAPTIONS = [
  {
    constant: "compatibility",
    title: "Witness for the compatibility constant",
    reading:
      "Mixed in these amounts, the columns come nearest to cancelling the support's effect, which makes it hard to recover.",
  },
  {
    constant: "isometry",
    title: "Witness for the isometry constant",
    reading:
      "Mixed in these amounts, these few columns cancel or reinforce each other more than any others that were found.",
  },
  {
    constant: "restrictedEigenvalue",
    title: "Witness for the restricted eigenvalue",
    reading:
      "Moving the coefficients in this nearly sparse direction changes the fitted values least, so the data can barely see it.",
  },
] as const;

/** The largest entries of each constant's witness. */
export function constantsFigures(result: ConstantsResult): Figure[] {
  return WITNESS_CAPTIONS.flatMap(({ constant, ...captions }) => {
    const entries = result[constant]?.culprits ?? [];
    return entries.length === 0 ? [] : createBarFigure(entries, { ...captions, label: "entry of the witness" });
  });
}
