import type { Theorems } from "@tightfit/regression";
import { facts, heading, paragraph, table, type Block, type Fact } from "../document.js";
import { formatBracket, formatList, formatLower, formatNumber, formatUpper } from "../numbers.js";

type Statement = Theorems["statements"][number];
type Hypothesis = Statement["hypotheses"][number];

const RELATIONS = { ">=": "at least", "<=": "at most", ">": "above", "<": "below" };

const QUANTITIES = { error: "RMS error", "mean-error": "Mean RMS error", H: "H(t)" };

export function formatTheoremVerdict({ statements }: Theorems): string {
  const clauses = statements
    .filter(({ conclusion, quantity }) => conclusion && quantity !== "H")
    .map(
      ({ name, side }) => `from ${side === "lower" ? "below" : "above"} for ${describeTargets(name, side)} (${name})`,
    );
  if (clauses.length === 0) return "No theorem on the Lasso's error is shown to apply at this lambda.";
  return `At this lambda the Lasso's error is bounded ${formatList(clauses)}.`;
}

function describeTargets(name: string, side: Statement["side"]): string {
  if (name === "Theorem 4.1") return "the worst truth on the support";
  if (name === "Theorem 4.5") return "every truth";
  return side === "upper" ? "sparse truths" : "strong sparse truths";
}

export function createTheoremBlocks(theorems: Theorems): Block[] {
  const { lambda, sigma, sharpened, statements } = theorems;
  return [
    heading(`The Lasso at lambda ${formatNumber(lambda)}, with noise ${formatNumber(sigma)}`),
    paragraph(
      "A statement gives a bound only if all its hypotheses hold. Each assumes a mean that is linear in the columns, " +
        "and independent Gaussian noise. Errors are root mean squares in the response's units. " +
        `The constants are ${sharpened ? "the sharpest that the proofs allow" : "the paper's, corrected"}.`,
    ),
    ...statements.flatMap((statement) => [
      table({
        caption: `${statement.name}: ${describeScope(statement, theorems)}`,
        columns: ["Hypothesis", "Must be", "Is", "Verdict"].map((label) => ({ label, align: "left" })),
        rows: statement.hypotheses.map((hypothesis) => createHypothesisRow(hypothesis, theorems)),
      }),
      ...(statement.conclusion ? [facts([createConclusionFact(statement, statement.conclusion)])] : []),
    ]),
  ];
}

function describeScope({ name, quantity, side }: Statement, { gamma }: Theorems): string {
  if (name === "Theorem 4.1") return "the error that some true coefficients on the support will cause";
  if (name === "Theorem 4.5") return "the error that too small a lambda causes, whatever the true coefficients";
  if (quantity === "H")
    return `${side === "upper" ? "an upper" : "a lower"} bound on H, whose fixed point bounds the error`;
  return side === "upper"
    ? `the largest error for true coefficients of this sparsity, at gamma ${formatNumber(gamma)}`
    : "the least error, if those coefficients are large enough";
}

function formatSubject({ subject }: Hypothesis, { packingSize }: Theorems): string {
  return {
    lambda: "Lambda",
    compatibility: "φ, for the target's signs",
    isometry: `δ on ${2 * packingSize} columns`,
    "restricted-eigenvalue": "κ",
    "constant-ratio": "Upper over lower constant",
    "smallest-coefficient": "Smallest coefficient",
    "packing-size": "Packing size d",
  }[subject];
}

function createHypothesisRow(hypothesis: Hypothesis, theorems: Theorems): string[] {
  const { subject, actual, relation, required, verdict, shortfall } = hypothesis;
  const isUnknown = subject === "smallest-coefficient" && verdict === "undecided";
  const isRoundedZero = shortfall === 0 && actual.lower === 0;
  return [
    formatSubject(hypothesis, theorems),
    `${RELATIONS[relation]} ${formatBracket(required)}`,
    isUnknown ? "unknown: give --size" : isRoundedZero ? "0" : formatBracket(actual),
    shortfall && shortfall < Infinity ? `fails by ${formatLower(shortfall, 3)}` : verdict,
  ];
}

function createConclusionFact({ quantity, side }: Statement, conclusion: NonNullable<Statement["conclusion"]>): Fact {
  const { bound, probability, radius } = conclusion;
  return {
    label: QUANTITIES[quantity],
    value: side === "lower" ? `at least ${formatLower(bound)}` : `at most ${formatUpper(bound)}`,
    ...(probability === null ? { basis: "certified" } : { basis: "probability", level: probability }),
    detail: radius === undefined ? undefined : `for t up to ${formatLower(radius)}`,
  };
}
