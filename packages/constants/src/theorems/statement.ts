import type { Bracket } from "@tightfit/core";

/** A condition of a theorem: that `actual` stands in the `relation` to `required`. */
export interface Hypothesis {
  subject: Subject;
  actual: Bracket;
  relation: ">=" | "<=" | ">" | "<";
  /** A bracket where it depends on a constant that is only bracketed. */
  required: Bracket;
  verdict: "holds" | "fails" | "undecided";
  /** If the verdict is "fails", a lower bound on the size of the violation. */
  shortfall?: number;
}

/** The quantity that a hypothesis constrains. `"constant-ratio"` is Theorem 4.2's $\bar C / \underline C$. */
export type Subject =
  | "lambda"
  | "compatibility"
  | "isometry"
  | "restricted-eigenvalue"
  | "constant-ratio"
  | "smallest-coefficient"
  | "packing-size";

/** Identifies a theorem and the bound that it gives. */
export interface TheoremClaim {
  /** Its number in the paper, such as "Theorem 4.1". */
  name: string;
  /** The error is $\|X(\hat\beta - \beta^*)\|$, and H is the paper's function of the radius. */
  quantity: "error" | "mean-error" | "H";
  side: "lower" | "upper";
}

export interface Conclusion {
  bound: number;
  /** A lower bound on the probability that `bound` holds. Null for a bound on the mean, which is deterministic. */
  probability: number | null;
  /** For a lower bound on H: the largest radius at which it holds. */
  radius?: number;
}

/** A theorem, applied to a design. */
export interface TheoremStatement extends TheoremClaim {
  hypotheses: Hypothesis[];
  /** Null unless every hypothesis holds. */
  conclusion: Conclusion | null;
}

export function createStatement(
  claim: TheoremClaim,
  hypotheses: Hypothesis[],
  conclusion: Conclusion,
): TheoremStatement {
  const isApplicable = hypotheses.every(({ verdict }) => verdict === "holds");
  return { ...claim, hypotheses, conclusion: isApplicable ? conclusion : null };
}

export function evaluateHypothesis(
  subject: Subject,
  actualValue: Bracket | number,
  relation: Hypothesis["relation"],
  requiredValue: Bracket | number,
): Hypothesis {
  const actual = toBracket(actualValue);
  const required = toBracket(requiredValue);
  const [larger, smaller] = relation.startsWith(">") ? [actual, required] : [required, actual];
  const satisfies = (a: number, b: number): boolean => (relation.endsWith("=") ? a >= b : a > b);
  const terms = { subject, actual, relation, required };
  if (satisfies(larger.lower, smaller.upper)) return { ...terms, verdict: "holds" };
  if (satisfies(larger.upper, smaller.lower)) return { ...terms, verdict: "undecided" };
  return { ...terms, verdict: "fails", shortfall: smaller.lower - larger.upper };
}

/** A bracket cannot prove equality with a boundary, so a closed bracket that contains it counts as a failure. */
export function failIfClosed(terms: Hypothesis, isClosed: boolean): Hypothesis {
  return terms.verdict === "undecided" && isClosed ? { ...terms, verdict: "fails", shortfall: 0 } : terms;
}

function toBracket(value: Bracket | number): Bracket {
  return typeof value === "number" ? { lower: value, upper: value } : { lower: value.lower, upper: value.upper };
}
