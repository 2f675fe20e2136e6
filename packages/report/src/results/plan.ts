import type { Plan, PlanRow, PlanTheory } from "@tightfit/regression";
import {
  blocks,
  facts,
  getFileName,
  getShareableNotes,
  heading,
  note,
  paragraph,
  table,
  type Block,
  type Claim,
  type Report,
} from "../document.js";
import {
  formatCount,
  formatInterval,
  formatList,
  formatLower,
  formatNumber,
  formatPercent,
  formatUpper,
  formatPlural,
} from "../numbers.js";

const DIGITS = 3;

/** Creates the report for a result of `plan`. */
export function planReport(plan: Plan): Report {
  const best = plan.results.find(({ lambda }) => lambda === plan.bestLambda)!;
  return {
    title: `Plan for ${getFileName(plan.table)}`,
    verdict: { tone: "neutral", text: formatVerdict(plan, best) },
    notes: getShareableNotes(plan),
    blocks: blocks(
      paragraph(
        "The error is how far the fitted values would be from the response without its noise: a root mean square over " +
          "the table's rows, in the response's units. All of this supposes that the target and the noise are as stated.",
      ),
      createAssumptionFacts(plan),
      heading("The error by lambda"),
      createLambdaBlocks(plan),
      createWarnings(plan, best),
      createRowCountBlocks(plan),
      plan.theory && createTheoryBlocks(plan.theory, plan.level),
    ),
  };
}

function formatVerdict({ bestLambda, nearlyBest, level }: Plan, { error }: PlanRow): string {
  const expected =
    `Expect an error of about ${formatNumber(error.mean.value, DIGITS)}` +
    `${bestLambda === null ? "" : ` at the best lambda, ${formatNumber(bestLambda)}`}; ` +
    `${formatPercent(level)} of the simulated studies had ${formatInterval({ lower: error.low, upper: error.high }, 2)}.`;
  if (!nearlyBest || nearlyBest.lower === nearlyBest.upper) return expected;
  return `${expected} Lambdas from ${formatNumber(nearlyBest.lower)} to ${formatNumber(nearlyBest.upper)} are nearly as good.`;
}

function createAssumptionFacts(plan: Plan): Block {
  const effects = Object.entries(plan.target).map(([name, value]) => `${name} = ${formatNumber(value, DIGITS)}`);
  const noiseDescription =
    typeof plan.noise === "object"
      ? `Student, ${formatNumber(plan.noise.student)} degrees of freedom`
      : { gaussian: "Gaussian", rademacher: "plus or minus that much", own: "from your own sampler" }[plan.noise];
  return facts([
    { label: "Design", value: `${formatPlural(plan.rows, "row")}, ${formatPlural(plan.columns.length, "column")}` },
    { label: "Penalty", value: plan.penalty },
    {
      label: "Target",
      value: formatList(effects, 8) || "no column has an effect",
      detail: plan.targetDrawn ? "drawn from the seed" : undefined,
    },
    { label: "Signal", value: formatNumber(plan.signal, DIGITS), detail: "the error of ignoring every column" },
    { label: "Noise level", value: formatNumber(plan.sigma), detail: noiseDescription },
    { label: "Simulated studies", value: formatCount(plan.draws) },
  ]);
}

function createLambdaBlocks({ results, bestLambda, level, noise }: Plan): Block[] {
  const estimate: Claim = { basis: "estimate" };
  // The mean has an exact interval only for Gaussian noise; the median has one for any distribution.
  const statistic = noise === "gaussian" ? "mean" : "median";
  const formatOptional = (value: number | undefined): string =>
    value === undefined ? "none" : formatNumber(value, DIGITS);
  return [
    table({
      columns: [
        { label: "Lambda" },
        { label: "Floor", ...estimate },
        { label: "Mean error", ...estimate },
        { label: `Limits for the ${statistic}`, basis: "probability", level },
        { label: "Ceiling", ...estimate },
      ],
      rows: results.map(({ lambda, error, floor, ceiling }) => [
        lambda === null ? "none" : `${formatNumber(lambda)}${lambda === bestLambda ? " (best)" : ""}`,
        formatOptional(floor.mean.value),
        formatOptional(error.mean.value),
        formatInterval({ lower: error[statistic].lower!, upper: error[statistic].upper! }, DIGITS),
        formatOptional(ceiling?.mean.value),
      ]),
    }),
    paragraph(
      "No target has a mean error below the floor. The ceiling is the most that this target's could reach if all its " +
        "effects were scaled up together.",
    ),
  ];
}

function createWarnings({ tooSmall, results, level, noise }: Plan, best: PlanRow): Block[] {
  const gridBoundary = best === results[0] ? "largest" : best === results.at(-1) ? "smallest" : undefined;
  return blocks(
    tooSmall &&
      note(
        `At lambda ${formatNumber(tooSmall.lambda)} and below, no signal can be fitted with a mean error under ` +
          `${formatLower(tooSmall.floor, DIGITS)} (${noise === "gaussian" ? `with ${formatPercent(level)} probability` : "an estimate"}), ` +
          `which is worse than the ${formatNumber(best.error.mean.value, DIGITS)} of the best lambda.`,
        "caution",
      ),
    results.length > 1 &&
      gridBoundary &&
      note(`The best lambda is the ${gridBoundary} that was tried, so one beyond it may be better still.`),
    best.ceiling === null && note("There is no ceiling, because the target breaks a constraint of the fit.", "caution"),
    best.ceiling?.mean.value === Infinity &&
      note(
        "The ceiling is infinite, because other coefficients give the same mean with a smaller penalty than the target.",
      ),
  );
}

function createRowCountBlocks({ byRows, rows: rowCount, columns }: Plan): Block[] {
  if (!byRows) return [];
  const repeatsRows = byRows.some((entry) => entry.rows > rowCount);
  return blocks(
    heading("The error by number of rows"),
    table({
      columns: [{ label: "Rows" }, { label: "Best lambda" }, { label: "Mean error", basis: "estimate" }],
      rows: byRows.map((entry) => [
        formatCount(entry.rows),
        entry.bestLambda === null ? "none" : formatNumber(entry.bestLambda),
        formatNumber(entry.meanError, DIGITS),
      ]),
    }),
    paragraph("Each study reuses the table's rows, with fresh noise. Take the fewest rows whose error you can accept."),
    repeatsRows &&
      columns.length >= rowCount &&
      note(
        `Past ${formatCount(rowCount)} rows, the same rows are measured again. With more columns than rows, new rows ` +
          "would add new ways to fit noise, so their error could be larger.",
        "caution",
      ),
  );
}

function createTheoryBlocks(
  { peak, peakBound, ranges, meanMedianGap, concentration, draws }: PlanTheory,
  confidenceLevel: number,
): Block[] {
  const probabilityClaim: Claim = { basis: "probability", level: confidenceLevel };
  return [
    heading("The Gaussian theory at the best lambda"),
    paragraph(
      `The error concentrates near t_f, the peak of the mean curve f, here averaged over ${formatPlural(draws, "draw")}. These ` +
        "figures leave out the intercept's share of the error. The theorems hold for every problem, so their ranges are " +
        "much wider than the simulation's.",
    ),
    facts([
      {
        label: "t_f",
        value: formatInterval(peak, DIGITS),
        ...probabilityClaim,
        detail: `estimated at ${formatNumber(peak.value, DIGITS)} (Theorem 5.1)`,
      },
      peakBound === null
        ? {
            label: "Limit on t_f",
            value: "none",
            detail: "E H(s) was not shown to be at most s at any radius tried (Theorem 5.4)",
          }
        : {
            label: "Limit on t_f",
            value: `at most ${formatUpper(peakBound, DIGITS)}`,
            ...probabilityClaim,
            detail: "Theorem 5.4",
          },
      {
        label: "Median error",
        value: formatInterval(ranges.median, DIGITS),
        ...probabilityClaim,
        detail: "Theorem 5.3",
      },
      { label: "Mean error", value: formatInterval(ranges.mean, DIGITS), ...probabilityClaim, detail: "(5.10)" },
      {
        label: "Root of the mean squared error",
        value: formatInterval(ranges.rootMeanSquare, DIGITS),
        ...probabilityClaim,
        detail: "(5.11)",
      },
      // A union bound over two events: the interval for t_f, and the concentration of the study's error.
      {
        label: "One study's error",
        value: formatInterval(ranges.error, DIGITS),
        basis: "probability",
        level: Math.max(0, 2 * confidenceLevel - 1),
        detail: "(5.8)",
      },
      {
        label: "Its distance from the median",
        value: `at most ${formatUpper(concentration, DIGITS)}`,
        ...probabilityClaim,
        detail: "Proposition 5.2",
      },
      {
        label: "Mean less median",
        value: `within ${formatUpper(meanMedianGap, DIGITS)}`,
        basis: "certified",
        detail: "(5.3)",
      },
    ]),
  ];
}
