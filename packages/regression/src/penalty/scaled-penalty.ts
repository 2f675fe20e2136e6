// Constraints are stated in the table's units, but the solver works on b = scales ∘ β, with scales that differ by fold.
import type { SparseInput } from "@tightfit/linalg";
import { gather } from "@tightfit/linalg/internal";
import { penaltyFromSpec, type Penalty, type TermSpec } from "@tightfit/penalties";
import { getDefinition, getTraits } from "@tightfit/penalties/internal";

/** Whether a term keeps its meaning on standardized columns, as given or after {@link createScaledPenalty}. */
export function allowsStandardization(term: TermSpec): boolean {
  return term.kind === "linear-constraint" || !getTraits(term).needsOriginalUnits;
}

/** Returns the fields of `term` that bound the coefficients, each with an accessor by index in the term's columns. */
function listBounds(term: TermSpec): { name: string; side: "lower" | "upper"; getBound: (index: number) => number }[] {
  return Object.entries(getDefinition(term.kind).fields).flatMap(([name, { bound: side }]) => {
    const values = Reflect.get(term, name) as number | ArrayLike<number>;
    return side
      ? { name, side, getBound: (index: number) => (typeof values === "number" ? values : values[index]) }
      : [];
  });
}

/** Builds the penalty on b = scales ∘ β. */
export function createScaledPenalty(
  { terms, custom }: { terms: TermSpec[]; custom?: Penalty },
  scales: Float64Array,
): Penalty {
  if (custom) return custom;
  const specs = terms.map((term) => {
    const termScales = term.columns ? gather(scales, Int32Array.from(term.columns)) : scales;
    const spec: Record<string, unknown> = { ...term };
    for (const { name, getBound } of listBounds(term))
      spec[name] = Array.from(termScales, (scale, j) => scale * getBound(j));
    // `resolveMatrix` has converted a list of rows to a sparse matrix.
    if (term.kind === "linear-constraint") spec.matrix = divideColumns(term.matrix as SparseInput, termScales);
    return spec;
  });
  return penaltyFromSpec(specs.length === 1 ? specs[0] : specs);
}

function divideColumns(matrix: SparseInput, divisors: Float64Array): SparseInput {
  const values = new Float64Array(matrix.values);
  for (const [column, divisor] of divisors.entries()) {
    for (let k = matrix.columnStarts[column]; k < matrix.columnStarts[column + 1]; k++) values[k] /= divisor;
  }
  return { ...matrix, values };
}

/** Clamps in place: converting back to the table's units can round a coefficient past an active bound. */
export function clampToBounds({ terms }: { terms: TermSpec[] }, coefficients: Float64Array): void {
  for (const term of terms) {
    for (const { side, getBound } of listBounds(term)) {
      const clamp = side === "lower" ? Math.max : Math.min;
      for (const [index, column] of (term.columns ?? [...coefficients.keys()]).entries())
        coefficients[column] = clamp(coefficients[column], getBound(index));
    }
  }
}
