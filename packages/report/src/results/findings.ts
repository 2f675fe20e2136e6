import type { Audit } from "@tightfit/regression";
import { blocks, heading, note, type Block, type Tone } from "../document.js";
import { formatList, formatNumber, formatPercent, formatPlural } from "../numbers.js";

type Finding = Audit["findings"][number];

/** The fields of a result of `fit` or `audit` that the findings refer to. */
interface DiagnosedFit {
  response: string;
  findings?: readonly Finding[];
}

/** These are information. Every other kind calls for a change. */
const NEUTRAL_KINDS = new Set<Finding["kind"]>(["binary-response", "count-response", "unverified-levels"]);

/** Creates a section with one note for each finding, or nothing if there is none. */
export function createFindingBlocks({ findings = [], response }: DiagnosedFit): Block[] {
  return blocks(
    findings.length > 0 && heading("Findings"),
    findings.map((finding) => {
      const tone: Tone = NEUTRAL_KINDS.has(finding.kind) ? "neutral" : "caution";
      return note(FINDING_FORMATTERS[finding.kind](finding, response), tone, { remedies: finding.remedies });
    }),
  );
}

const FINDING_FORMATTERS: Record<Finding["kind"], (finding: Finding, response: string) => string> = {
  curvature: ({ columns, statistic = 0 }) =>
    columns.length === 1
      ? `The effect of ${columns[0]} is curved, and the fit is a straight line. ${describeGain("A curve", statistic)}`
      : `The effects of ${formatList(columns)} are curved, and the fit is a straight line in each. ` +
        describeGain(`A curve in ${columns[0]} alone`, statistic),
  interaction: ({ columns, statistic = 0 }) =>
    `The effect of ${columns[0]} depends on ${columns[1]}. ${describeGain("Their product", statistic)}`,
  "curved-response": ({ statistic = 0 }, response) =>
    `The residuals curve with the fitted values, so the columns' effects on ${response} do not simply add up. ` +
    describeGain("Following that curve", statistic),
  "missing-intercept": ({ statistic = 0 }) =>
    `The residuals do not average 0. ${describeGain("An intercept", statistic)}`,
  "unequal-variance": ({ columns, statistic, remedies }, response) => {
    const trend = statistic === undefined ? "changes" : statistic > 0 ? "grows" : "shrinks";
    const advice =
      remedies.length > 0
        ? `A model of the logarithm of ${response} often evens that out. Keep it if it predicts better.`
        : "The fit is still valid, but weights proportional to 1 / variance, if you have them, would make it more precise.";
    return `The size of the residuals ${trend} with ${columns[0] ?? "the fitted value"}. ${advice}`;
  },
  "wrong-weights": () =>
    "The weights are not proportional to 1 / variance of the noise. That is expected of sampling weights. If they " +
    "were meant as precisions, check them.",
  outliers: ({ rows, statistic = 0 }) =>
    `${describeRows(rows)} ${rows.length === 1 ? "is" : "are"} far from the fit, with about ${formatPercent(statistic, 2)} of ` +
    `the squared error. Check ${rows.length === 1 ? "it" : "them"} for mistakes, and keep what is real.`,
  "influential-rows": ({ rows, statistic = 0 }) =>
    `${describeRows(rows)} ${rows.length === 1 ? "has" : "have"} a large pull on the fit, and ${rows.length === 1 ? "causes" : "cause"} about ` +
    `${formatPercent(statistic, 2)} of its variance, which widens the interval. Check for a mistake or an extreme value in a column.`,
  "binary-response": (_, response) =>
    `${response} has two values, and the loss is squared error. The fitted values estimate its mean, which for 0 and 1 ` +
    "is a probability, and can fall outside its range. This is not logistic regression.",
  "count-response": (_, response) =>
    `${response} looks like a count, and the loss is squared error. The fitted values estimate its mean, and can be ` +
    "negative. This is not Poisson regression.",
  "serial-correlation": ({ statistic = 0 }) =>
    `Neighbouring rows have correlated residuals (about ${formatNumber(statistic, 2)}), so the interval allows for ` +
    "dependence within blocks of consecutive rows. State what is true: the rows are in time order, they come in groups " +
    "that a column names, or they are independent and were only sorted.",
  clusters: ({ columns, statistic = 0 }) =>
    `Rows with the same ${columns[0]} have correlated residuals (about ${formatNumber(statistic, 2)}), so the interval ` +
    `treats them as clusters. State what is true: the table samples whole groups of ${columns[0]}, or it samples rows ` +
    "one by one.",
  "copied-rows": ({ statistic = 0 }) =>
    `About ${formatPlural(statistic, "row is a copy", "rows are copies")} of another, response included. The interval ` +
    "counts identical rows as one. Remove the copies if they are not separate observations.",
  "unverified-levels": ({ statistic = 0 }) =>
    `${formatPlural(statistic, "row is", "rows are")} the only evidence for some coefficient, as with a level that ` +
    `occurs once. ${statistic === 1 ? "Its" : "Their"} noise cannot be measured, so the interval assumes that it is average.`,
  "wrong-sigma": ({ statistic = 0 }) =>
    `The stated noise level does not match the table, which shows about ${formatNumber(statistic, 3)}. The ` +
    "interval does not use it. Correct it, or leave it out.",
  "exact-fit": (_, response) =>
    `Least squares leaves no residual, so the table shows no noise. If a column was computed from ${response}, or ` +
    `${response} from the columns, leave that column out.`,
};

function describeGain(subject: string, fraction: number): string {
  return `${subject} would remove an estimated ${formatPercent(fraction, 2)} or more of the squared residuals.`;
}

/** Formats "Lines 4 and 9 (residuals 12 and -8.1)". */
function describeRows(rows: Finding["rows"]): string {
  const [{ term }] = rows;
  const plural = rows.length === 1 ? "" : "s";
  const lines = formatList(rows.map(({ line }) => String(line)));
  const residuals = formatList(rows.map(({ residual }) => formatNumber(residual, 3)));
  return `${term[0].toUpperCase()}${term.slice(1)}${plural} ${lines} (residual${plural} ${residuals})`;
}
