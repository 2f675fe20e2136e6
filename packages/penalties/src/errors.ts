import { InputError } from "@tightfit/core";

/** The constraints of a sum have no point in common. */
export class EmptyDomainError extends InputError {
  override name = "EmptyDomainError";
}

/** An empty domain that involves a linear constraint. Solvers report it as the status "infeasible". */
export class InfeasibleConstraintError extends EmptyDomainError {}

/** @param evidence A clause that measures the conflict. */
export function createEmptyDomainError(terms: readonly { kind: string }[], evidence: string): EmptyDomainError {
  const kinds = terms.map(({ kind }) => kind);
  const message = `No coefficients meet the constraints of ${kinds.join(" and ") || "this sum"} together: ${evidence}. Widen or remove one.`;
  return new (kinds.includes("linear-constraint") ? InfeasibleConstraintError : EmptyDomainError)(message);
}

/** Throws unless the list called `name` has one value for each coefficient. */
export function validateLength(name: string, length: number, columnCount: number): void {
  if (length !== columnCount) {
    throw new InputError(`${name} has ${length} values, but there are ${columnCount} coefficients.`);
  }
}
