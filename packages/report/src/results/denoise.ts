import type { DenoiseResult } from "@tightfit/regression";
import {
  blocks,
  facts,
  figurePlaceholder,
  getFileName,
  getShareableNotes,
  heading,
  note,
  paragraph,
  table,
  type Block,
  type Report,
} from "../document.js";
import { formatCount, formatInterval, formatNumber, formatPercent, formatPlural, formatUpper } from "../numbers.js";

const MAX_TERMINAL_KNOTS = 10;
const MAX_LISTED_KNOTS = 500;
/** A trend filter with more degrees of freedom than this fraction of the rows smooths over very few points. */
const MAX_SMOOTH_FRACTION = 0.15;
/** Fewer degrees of freedom than this are not evidence of dependent noise, however short the series. */
const MIN_ROUGH_DEGREES = 30;

const NOISE_SOURCES: Record<DenoiseResult["sigma"]["source"], string> = {
  given: "as given",
  replicates: "from the rows that share a position",
  differences: "from the differences between adjacent points",
};

/** Creates the report for a result of `denoise`. */
export function denoiseReport(result: DenoiseResult): Report {
  const { response, shape, knots, rows: rowCount, error, level, sigma } = result;
  const cautions = createCautions(result);
  const qualifier = cautions.length > 0 ? "If the noise is independent, which is in doubt, its" : "Its";
  return {
    title: `Denoising of ${response} in ${getFileName(result.table)}`,
    verdict: {
      tone: cautions.length > 0 ? "caution" : "neutral",
      text:
        `The ${shape.replace("-", " ")} fit to ${formatPlural(rowCount, "row")} has ${formatPlural(knots.length, "knot")}. ` +
        `${qualifier} error is at most ${formatUpper(error.upper, 3)} with approximately ${formatPercent(level)} ` +
        `confidence, against ${sigma.source === "given" ? "" : "about "}${formatNumber(sigma.value, 3)} for the raw values.`,
    },
    notes: getShareableNotes(result),
    blocks: blocks(
      cautions,
      figurePlaceholder("effects"),
      createErrorBlocks(result),
      createKnotBlocks(result),
      createDiagnosticBlocks(result),
    ),
  };
}

function createCautions({
  autocorrelation,
  degreesOfFreedom,
  rows: rowCount,
  selection,
  sigma,
}: DenoiseResult): Block[] {
  const isRough = degreesOfFreedom > Math.max(MIN_ROUGH_DEGREES, MAX_SMOOTH_FRACTION * rowCount);
  const correlationText =
    `Adjacent residuals have a correlation of ${formatNumber(autocorrelation.value, 2)}. Either the fit misses part ` +
    "of the signal, which the interval includes, or the noise is autocorrelated, and the interval is not valid.";
  const roughnessText =
    `The fit has ${formatCount(degreesOfFreedom)} degrees of freedom for ${formatPlural(rowCount, "row")}. Either another ` +
    "shape suits the signal better, or the noise is autocorrelated and counts as signal. A larger lambda smooths more.";
  return blocks(
    autocorrelation.isSignificant && note(correlationText, "caution"),
    selection && sigma.source !== "replicates" && isRough && note(roughnessText, "caution"),
  );
}

function createErrorBlocks({ error, level, retainedNoise, sigma }: DenoiseResult): Block[] {
  return blocks(
    heading("Error"),
    facts([
      {
        label: "Error of the fit",
        value: formatInterval(error, 3),
        basis: "estimate",
        detail: `approximate ${formatPercent(level)} confidence interval`,
      },
      {
        label: "Noise left in the fit",
        value: formatNumber(retainedNoise, 3),
        basis: "estimate",
        detail: "the error without the bias of smoothing",
      },
      {
        label: "Noise deviation",
        value: formatNumber(sigma.value, 3),
        basis: sigma.source === "given" ? undefined : "estimate",
        detail: NOISE_SOURCES[sigma.source],
      },
    ]),
    paragraph(
      "The error is the root mean square of the fitted values minus the true signal. Its interval assumes independent " +
        "noise, but not that the signal has the fitted shape.",
    ),
  );
}

function createKnotBlocks({ knots, orderBy, series, fitted }: DenoiseResult): Block[] {
  if (knots.length === 0) return [];
  return blocks(
    heading("Knots"),
    table({
      columns: [{ label: orderBy?.name ?? "row" }, { label: "fitted value" }],
      rows: knots.slice(0, MAX_LISTED_KNOTS).map((row) => [series.labels[row], formatNumber(fitted[row], 6)]),
      caption:
        knots.length > MAX_LISTED_KNOTS ? `The first ${MAX_LISTED_KNOTS} of ${formatCount(knots.length)}.` : undefined,
      brief: MAX_TERMINAL_KNOTS,
    }),
  );
}

function createDiagnosticBlocks({ lambda, selection, degreesOfFreedom, dualityGap }: DenoiseResult): Block[] {
  const criterion = selection?.method === "stein" ? "Stein's unbiased risk estimate" : "the cross-validated error";
  return blocks(
    heading("Diagnostics"),
    facts([
      lambda !== null && {
        label: "Lambda",
        value: formatNumber(lambda),
        detail: selection ? `minimises ${criterion}` : "as given",
      },
      { label: "Degrees of freedom", value: formatCount(degreesOfFreedom) },
      { label: "Duality gap", value: formatUpper(dualityGap, 2), basis: "certified" },
    ]),
    figurePlaceholder(),
  );
}
