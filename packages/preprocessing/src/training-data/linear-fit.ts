// Fits as functions of the unscaled features, in the table's units.
import type { Design } from "@tightfit/linalg";
import { addScaled } from "@tightfit/linalg/internal";
import { createColumnReader, evaluateTerm, listTerms, type Expansion } from "../expansion/terms.js";
import type { Scaling } from "../scaling.js";
import type { MissingIndicator } from "../variables.js";

/** The prediction `intercept` + Σ coefficients[k] · feature features[k]. */
export interface LinearFit {
  intercept: number;
  features: Int32Array;
  coefficients: Float64Array;
  /** The terms that the features after the encoded columns stand for, if this fit selected its own. */
  expansion?: Expansion;
}

/** Several fits on one list of features. `coefficients` is row-major, with one row for each fit. */
export interface LinearFits extends Omit<LinearFit, "intercept"> {
  intercepts: Float64Array;
}

export function getLinearFit({ intercepts, features, coefficients, expansion }: LinearFits, index: number): LinearFit {
  const row = coefficients.subarray(index * features.length, (index + 1) * features.length);
  return { intercept: intercepts[index], features, coefficients: row, expansion };
}

/**
 * Converts `fitCount` rows of scaled coefficients on `support` to the table's units, and may overwrite them. An imputed
 * column also contributes through its missing-value indicator, which is appended to the features.
 */
export function unscaleFits(
  { support, coefficients: scaled }: { support: Int32Array; coefficients: Float64Array },
  fitCount: number,
  { centers, scales, means, responseCenter, expansion }: Scaling,
  missingIndicators: readonly MissingIndicator[],
): LinearFits {
  const supportIndices = new Map(missingIndicators.length > 0 ? Array.from(support, (column, k) => [column, k]) : []);
  // The levels of a category share one indicator.
  const imputed = Map.groupBy(
    missingIndicators.filter(({ column }) => supportIndices.has(column)),
    ({ indicatorFeature }) => indicatorFeature,
  );
  const features = imputed.size > 0 ? Int32Array.from([...support, ...imputed.keys()]) : support;
  const coefficients = imputed.size > 0 ? new Float64Array(fitCount * features.length) : scaled;
  const intercepts = new Float64Array(fitCount);
  for (let index = 0, source = 0, target = 0; index < fitCount; index++) {
    const rowStart = target;
    let intercept = responseCenter;
    for (let k = 0; k < support.length; k++, source++, target++) {
      if (scaled[source] === 0) continue;
      coefficients[target] = scaled[source] / scales[support[k]];
      intercept -= coefficients[target] * centers[support[k]];
    }
    intercepts[index] = intercept;
    for (const indicators of imputed.values()) {
      for (const { column, fill } of indicators) {
        coefficients[target] += coefficients[rowStart + supportIndices.get(column)!] * (means[column] - fill);
      }
      target++;
    }
  }
  return { intercepts, features, coefficients, expansion };
}

export function computeFittedValues(design: Design, fit: LinearFit): Float64Array {
  const { intercept, features, coefficients, expansion } = fit;
  const fitted = new Float64Array(design.rows);
  const firstTerm = expansion?.isEligible.length ?? Infinity;
  const encodedCount = features.findLastIndex((feature) => feature < firstTerm) + 1;
  design.combine(features, coefficients, encodedCount, fitted);
  if (expansion) {
    const terms = listTerms(expansion);
    const readColumn = createColumnReader(design);
    const values = new Float64Array(design.rows);
    for (let k = encodedCount; k < features.length; k++) {
      if (coefficients[k] === 0) continue;
      addScaled(fitted, coefficients[k], evaluateTerm(terms[features[k] - firstTerm], readColumn, values), fitted);
    }
  }
  for (let row = 0; row < fitted.length; row++) fitted[row] += intercept;
  return fitted;
}
