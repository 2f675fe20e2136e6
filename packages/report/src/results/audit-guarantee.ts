import type { Audit, Obstacle, ResidualCheck } from "@tightfit/regression";
import { blocks, heading, list, note, paragraph, table, type Block } from "../document.js";
import { formatInterval, formatList, formatNumber, formatPlural } from "../numbers.js";

const CHECK_NAMES: Record<ResidualCheck["name"], string> = {
  curvature: "curvature",
  "serial-correlation": "serial correlation",
  "unequal-variance": "unequal variance",
  "heavy-tails": "heavy tails",
  "duplicate-rows": "copied rows",
  "given-sigma": "a noise level other than the stated one",
};

const OBSTACLE_FORMATTERS: Record<Obstacle, (audit: Audit) => string> = {
  "unknown-sigma": ({ columns, rows: rowCount }) =>
    `With ${formatPlural(columns.length, "column")} and ${formatPlural(rowCount, "row")}, the table cannot show its own noise level.`,
  "exact-fit": () => "Least squares leaves no residual to measure the noise.",
  imputed: ({ imputedCells }) =>
    `${formatPlural(imputedCells, "missing value was", "missing values were")} filled in, so the mean is not linear in these columns.`,
  "failed-check": ({ checks }) =>
    `The residuals show ${formatList(checks.filter(({ passed }) => !passed).map(({ name }) => CHECK_NAMES[name]))}.`,
  dependence: () => "The rows are not independent.",
  expanded: ({ response }) => `The curves and products were chosen by looking at ${response}.`,
  unchecked: () => "Merged summaries lack the rows on which the conditions are checked.",
};

/** Creates the section on the finite-sample guarantee: its conditions if it holds, and otherwise why it does not. */
export function createGuaranteeBlocks(audit: Audit): Block[] {
  const { basis, obstacles, bySigma, level, sigma } = audit;
  if (basis === "guarantee") return [heading("The guarantee assumes"), ...createConditionBlocks(audit)];
  const needsSigma = sigma.source === "sparse-fit" && bySigma.length > 0;
  return blocks(
    heading("The finite-sample guarantee"),
    paragraph(
      "A second, exact statement needs a linear mean and independent Gaussian noise of one known or measurable size. " +
        `It does not apply here, and the interval above does not rely on it. ${obstacles.map((obstacle) => OBSTACLE_FORMATTERS[obstacle](audit)).join(" ")}`,
    ),
    needsSigma && [
      note("If you know the noise level, from repeated measurements or from the instrument, state it.", "neutral", {
        remedies: [{ option: "sigma" }],
      }),
      table({
        columns: [{ label: "Noise level" }, { label: "Guaranteed error", basis: "probability", level }],
        rows: bySigma.map((row) => [formatNumber(row.sigma), formatInterval(row, 3)]),
      }),
    ],
  );
}

function createConditionBlocks({ response, weighted, sigma, droppedRows, checks }: Audit): Block[] {
  const variance = weighted ? "with variance proportional to 1 / weight" : "of the same size in every row";
  const passedNames = checks.filter((check) => check.passed).map(({ name }) => CHECK_NAMES[name]);
  const hasResidualTests = checks.some(({ name }) => name === "curvature");
  return [
    list([
      `Apart from noise, ${response} is a linear function of these columns.`,
      `The noise is Gaussian, independent from row to row, and ${variance}.`,
      ...(sigma.source === "given" ? [`Its standard deviation is ${formatNumber(sigma.value)}, as you stated.`] : []),
      `The rows, columns and weights were chosen without looking at ${response}. Lambda may be chosen in any way.`,
      ...(droppedRows > 0
        ? [
            `The ${formatPlural(droppedRows, "row")} with missing values went missing for reasons unrelated to the noise.`,
          ]
        : []),
    ]),
    paragraph(
      hasResidualTests
        ? `The residuals show no sign of ${formatList(passedNames).replace(/ and ([^,]*)$/, " or $1")}.`
        : "The table has too few rows beyond its columns to test these conditions, so they rest on what you know of it.",
    ),
  ];
}
