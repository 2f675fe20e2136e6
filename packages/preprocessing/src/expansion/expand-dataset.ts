import { InputError } from "@tightfit/core";
import { formatValue } from "@tightfit/core/internal";
import { gather } from "@tightfit/linalg/internal";
import type { Dataset } from "../dataset.js";
import type { Rows } from "../encode-rows.js";
import { imputeMissing } from "../imputation.js";
import { drawPriorities, findLowestPriorities } from "../row-sampling.js";
import type { Scaling, ScalingSettings } from "../scaling.js";
import { selectExpansion } from "./select.js";
import { appendTerms, listTerms, type Expansion, type ExpansionFactor } from "./terms.js";

/**
 * Up to this many rows, each training set selects its own terms. A longer table selects once, from a sample of
 * `SELECTION_FRACTION` of its rows: that many rows leave too little to gain from the selection to bias the folds.
 */
const MAX_RESELECTED_ROWS = 14_000;
const SELECTION_FRACTION = 0.25;
const MAX_SELECTION_ROWS = 10_000;

/** A long table gets only as many terms as keep its design within this many cells. */
const MAX_EXPANDED_CELLS = 60_000_000;
/** The number of terms that a table gets even past `MAX_EXPANDED_CELLS`, and the limit that those must then keep to. */
const MIN_TERM_COUNT = 50;
const MAX_TERM_CELLS = 150_000_000;

/** Returns the dataset with curves and products after its encoded columns, whose missing cells are imputed. */
export function expandDataset(
  dataset: Dataset,
  { scaling, settings }: { scaling: Scaling; settings: ScalingSettings },
  isEligible: Uint8Array,
): Dataset & { expansion: Expansion } {
  const { trainingData, rows: rowCount, columns } = dataset;
  if (rowCount * MIN_TERM_COUNT > MAX_TERM_CELLS) {
    throw new InputError(
      `${dataset.name} has ${rowCount} rows, but expand takes at most ${MAX_TERM_CELLS / MIN_TERM_COUNT}. ` +
        "Expand a sample, and name the terms that it finds in a formula.",
    );
  }
  const encoded = trainingData.getRows();
  using imputed = settings.missingIndicators.length > 0 ? imputeMissing(encoded.design, scaling, settings) : undefined;
  const rows = { ...encoded, design: imputed ?? encoded.design };
  const isReselected = rowCount <= MAX_RESELECTED_ROWS;
  const expansion = isReselected ? selectExpansion(rows, isEligible) : selectFromSample(rows, isEligible, dataset.seed);
  const design = appendTerms(rows.design, rows.design.allColumns, listTerms(expansion));
  return {
    ...dataset,
    columns: [...columns, ...createTermNames(expansion, columns)],
    missingIndicators: [],
    trainingData: trainingData.withRows({ ...rows, design, ...(isReselected && { expansion }) }),
    expansion,
  };
}

function selectFromSample({ design, response, weights }: Rows, isEligible: Uint8Array, seed: number): Expansion {
  const sampleSize = Math.min(MAX_SELECTION_ROWS, Math.ceil(SELECTION_FRACTION * design.rows));
  // The rows of highest priority, because those of lowest priority calibrate the intervals and compare the models.
  const reversedPriorities = drawPriorities(seed, 0, design.rows).map((priority) => 1 - priority);
  const rows = findLowestPriorities(reversedPriorities, sampleSize);
  using sample = design.rescaled({ rows });
  const maxTermCount = Math.max(MIN_TERM_COUNT, Math.floor(MAX_EXPANDED_CELLS / design.rows));
  const sampleRows = { design: sample, response: gather(response, rows), weights: weights && gather(weights, rows) };
  return selectExpansion(sampleRows, isEligible, maxTermCount);
}

/** Returns a distinct name for each term, such as `clamp(area, 50, 80):clamp(age, 0, 12)`. */
function createTermNames(expansion: Expansion, columns: readonly string[]): string[] {
  const formatFactor = ({ column, lower, upper }: ExpansionFactor): string =>
    lower === 0 && upper === 1 && columns[column].includes("=")
      ? columns[column]
      : `clamp(${columns[column]}, ${formatValue(lower)}, ${formatValue(upper)})`;
  const usedNames = new Set(columns);
  return listTerms(expansion).map((term) => {
    let name = term.map(formatFactor).join(":");
    while (usedNames.has(name)) name += "'";
    usedNames.add(name);
    return name;
  });
}
