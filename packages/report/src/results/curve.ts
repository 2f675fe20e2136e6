import type { Bracket } from "@tightfit/core";
import type { Bound, BoundName, CurveSummary } from "@tightfit/variational";
import {
  type Block,
  blocks,
  type Fact,
  facts,
  heading,
  list,
  note,
  paragraph,
  type Report,
  table,
} from "../document.js";
import {
  formatBracket,
  formatInterval,
  formatList,
  formatLower,
  formatNumber,
  formatUpper,
  formatPlural,
} from "../numbers.js";

export interface CurveContext {
  /** Set if the noise was drawn, not given. */
  drawn?: { sigma: number; seed: number };
}

const DIGITS = 5;
const MAX_RELATIVE_BRACKET_WIDTH = 1e-4;

const BOUND_LABELS: Record<BoundName, string> = {
  limit: "Limit of H",
  norm: "Noise against a norm",
  "large-radius": "H at a large radius",
  "almost-fixed-point": "Almost fixed point",
  "secant-lower": "Secant of M",
  "secant-upper": "Secant of M",
  "fixed-point": "Fixed point of H",
  ceiling: "Ceiling, H(0+)",
};

/** A bound's name for a table or a plot, with its number in the paper. */
export function formatBoundLabel({ name, theorem }: Bound): string {
  return theorem ? `${BOUND_LABELS[name]} (Theorem ${theorem})` : BOUND_LABELS[name];
}

/** Creates the report for a result of `summariseCurve`. */
export function curveReport(summary: CurveSummary, { drawn }: CurveContext = {}): Report {
  const { brackets, bounds } = summary;
  const inapplicableBounds = bounds.filter((bound) => !bound.holds);
  const reasons = [...new Set(inapplicableBounds.map(({ reason }) => reason))];
  const getLabelsWithReason = (reason: string): string[] =>
    inapplicableBounds.filter((bound) => bound.reason === reason).map(formatShortLabel);
  return {
    title: `Error curve for ${formatPlural(summary.rows, "row")} and ${formatPlural(summary.columns, "column")}`,
    verdict: { tone: "neutral", text: formatVerdict(summary) },
    blocks: blocks(
      facts([
        createCertifiedFact("Prediction error", brackets.error, "the norm of X(fit - target); F peaks here"),
        createCertifiedFact("Floor", brackets.floor, "no target has a smaller error under this noise"),
        summary.targetPenalty === Infinity &&
          createCertifiedFact("Critical radius", brackets.criticalRadius, "the least error that the constraints allow"),
        drawn && {
          label: "Noise",
          value: `Gaussian, sigma ${formatNumber(drawn.sigma)}`,
          detail: `drawn with seed ${drawn.seed}`,
        },
      ]),
      heading("Bounds on the error"),
      createBoundsTable(summary),
      reasons.length > 0 &&
        list(reasons.map((reason) => `No bound from ${formatList(getLabelsWithReason(reason))}: ${reason}.`)),
      summary.ceiling === Infinity &&
        note("The ceiling is infinite because other coefficients give the target's mean at a lower penalty."),
      brackets.ceiling &&
        brackets.ceiling.upper - brackets.ceiling.lower > MAX_RELATIVE_BRACKET_WIDTH * (1 + brackets.ceiling.lower) &&
        note(`The solver could place the ceiling only roughly: ${formatInterval(brackets.ceiling)}.`, "caution"),
      heading("The curve"),
      paragraph(
        "M(t) is the most that the noise can gain, less the penalty, among fits within t of the truth. " +
          "F = M - t²/2 and G = M - t·error both peak at the error. H = (M + h(target))/t never increases.",
      ),
      createPointsTable(summary),
    ),
  };
}

function formatVerdict({ error, bounds, targetPenalty }: CurveSummary): string {
  const firstSentence = `The fit's prediction error is ${formatNumber(error, DIGITS)}.`;
  if (targetPenalty === Infinity) {
    return `${firstSentence} The target breaks a constraint, so H is not defined and only the secants of M bound the error.`;
  }
  const getTheoremBounds = (side: Bound["side"]): number[] =>
    bounds.flatMap((bound) => (bound.holds && bound.theorem && bound.side === side ? [bound.bound] : []));
  const lower = formatLower(Math.max(...getTheoremBounds("lower")), DIGITS);
  return `${firstSentence} The theorems place it between ${lower} and ${formatUpper(Math.min(...getTheoremBounds("upper")), DIGITS)}.`;
}

function createCertifiedFact(label: string, bracket: Bracket, detail: string): Fact {
  return { label, value: formatNarrowBracket(bracket), basis: "certified", detail };
}

function formatShortLabel(bound: Bound): string {
  return bound.theorem ? `Theorem ${bound.theorem}` : `the ${bound.name}`;
}

function createBoundsTable({ bounds, error, brackets }: CurveSummary): Block {
  const rows = bounds.map((bound) => {
    if (!bound.holds) return [formatBoundLabel(bound), "none", "", ""];
    const value =
      bound.side === "lower" ? `≥ ${formatLower(bound.bound, DIGITS)}` : `≤ ${formatUpper(bound.bound, DIGITS)}`;
    const ratio = brackets.error.lower > 0 && bound.bound < Infinity ? (bound.bound / error).toFixed(3) : "";
    const parameters = Object.entries(bound.parameters).map(([name, size]) => `${name} ${formatNumber(size)}`);
    return [formatBoundLabel(bound), value, ratio, bound.theorem ? parameters.join(", ") : ""];
  });
  return table({
    columns: [
      { label: "From" },
      { label: "Error", basis: "certified" },
      { label: "Bound/error" },
      { label: "Parameters", align: "left" },
    ],
    rows,
  });
}

function createPointsTable({ points, targetPenalty, method }: CurveSummary): Block {
  const names = targetPenalty < Infinity ? (["M", "F", "G", "H"] as const) : (["M", "F", "G"] as const);
  return table({
    columns: [{ label: "t", align: "right" }, ...names.map((label) => ({ label, basis: "certified" as const }))],
    rows: points.map((point) => [
      formatNumber(point.t, DIGITS),
      ...names.map((name) => (point[name] ? formatNarrowBracket(point[name]) : "")),
    ]),
    caption: method === "homotopy" ? "From the Lasso's exact path." : "From lower and upper envelopes.",
    brief: 50,
  });
}

/** Formats a narrow bracket that straddles a rounding boundary as one number with an extra digit. */
function formatNarrowBracket(bracket: Bracket): string {
  const straddles = formatNumber(bracket.lower, DIGITS) !== formatNumber(bracket.upper, DIGITS);
  const extraDigitText = formatNumber(bracket.lower, DIGITS + 1);
  return straddles && extraDigitText === formatNumber(bracket.upper, DIGITS + 1)
    ? extraDigitText
    : formatBracket(bracket, DIGITS);
}
