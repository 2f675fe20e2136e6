import type { Audit } from "@tightfit/regression";
import { blocks, facts, heading, note, paragraph, type Block, type Fact } from "../document.js";
import { formatInterval, formatNumber, formatPercent, formatPlural } from "../numbers.js";

type Budget = NonNullable<Audit["budget"]>;
type Part = Budget["parts"][number];

const DIGITS = 3;

const WORDING: Record<Part["change"], { label: string; advice: string }> = {
  rows: { label: "With unlimited rows", advice: "More rows would help most" },
  lambda: { label: "With the best lambda", advice: "Another lambda would help most" },
  expand: { label: "With curves and products", advice: "Curves and products of the columns would help most" },
  "log-response": { label: "With a log response", advice: "Fitting the response's logarithm would help most" },
};

/** Creates the section that says what would lower the error of new predictions. */
export function createBudgetBlocks({ budget, response, level, rows: rowCount }: Audit): Block[] {
  if (!budget) return [];
  const { current, parts, comparedRowCount } = budget;
  const sampleSentence =
    comparedRowCount > 0 && comparedRowCount < rowCount
      ? ` The model's form was compared on a sample of ${formatPlural(comparedRowCount, "row")}.`
      : "";
  return blocks(
    heading("Error budget"),
    paragraph(
      `The root mean squared error of new predictions of ${response}, with approximate ${formatPercent(level)} ` +
        `confidence intervals.${sampleSentence}`,
    ),
    facts([
      { label: "Now", value: formatEstimate(current), basis: "estimate", detail: "cross-validated" },
      ...parts.map((part) => createPartFact(part, current.value)),
    ]),
    createNextStep(budget),
  );
}

function formatEstimate(interval: Budget["current"]): string {
  const value = formatNumber(interval.value, DIGITS);
  return interval.lower === interval.upper ? value : `${value} (${formatInterval(interval, DIGITS)})`;
}

function formatReduction({ rootMeanSquaredError }: Part, currentError: number): string {
  return formatPercent(1 - rootMeanSquaredError.value / currentError, 2);
}

function createPartFact(part: Part, currentError: number): Fact {
  const isSmall = part.rootMeanSquaredError.value >= 0.99 * currentError;
  return {
    label: WORDING[part.change].label,
    value: formatEstimate(part.rootMeanSquaredError),
    basis: "estimate",
    detail: part.isGain ? `${formatReduction(part, currentError)} lower` : isSmall ? "no gain" : "no clear gain",
  };
}

function createNextStep({ parts, next, current }: Budget): Block {
  const part = parts.find(({ change }) => change === next);
  if (!part) return note("None of these changes clearly lowers the error. Only new columns would.");
  const isRowGain = parts.some(({ change, isGain }) => change === "rows" && isGain);
  const text =
    `${WORDING[part.change].advice}, and lower the error by about ${formatReduction(part, current.value)}.` +
    (isRowGain ? "" : " More rows would not help.");
  return note(text, "neutral", { remedies: part.remedy && [part.remedy] });
}
