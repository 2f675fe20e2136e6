// Features are linear in one another, so a summary can gain levels and be imputed without its rows.
import { Summary, type SummaryData } from "@tightfit/linalg";
import type { Feature, Variable } from "./variables.js";

export const ABSENT = -1;

/** A new column: the column `source` plus `factor` times the column `indicatorFeature`. Either may be {@link ABSENT}. */
export interface RecodingTerm {
  source: number;
  indicatorFeature: number;
  factor: number;
}

export interface FeatureLayout {
  variables: readonly Variable[];
  features: readonly Feature[];
}

/** A variance below this fraction of its previous value is rounding error from cancellation. */
const CANCELLATION_TOLERANCE = 1e-13;

/** The terms that take one layout's features, and the response after them, to another's. */
export function createRecodingTerms(from: FeatureLayout, to: FeatureLayout): RecodingTerm[] {
  const getFeatureKey = ({ variable, label, indicatesMissing }: Feature): string =>
    `${variable}${indicatesMissing ? "?" : `=${label}`}`;
  const positions = new Map(from.features.map((feature, position) => [getFeatureKey(feature), position]));
  const terms = to.features.map((feature): RecodingTerm => {
    const { variable, indicatesMissing } = feature;
    const indicatorFeature = indicatesMissing
      ? ABSENT
      : (positions.get(getFeatureKey({ variable, indicatesMissing: true })) ?? ABSENT);
    const factor = (to.variables[variable].fill ?? 0) - (from.variables[variable].fill ?? 0);
    return {
      source: positions.get(getFeatureKey(feature)) ?? ABSENT,
      indicatorFeature,
      factor: indicatorFeature === ABSENT ? 0 : factor,
    };
  });
  return [...terms, { source: from.features.length, indicatorFeature: ABSENT, factor: 0 }];
}

export function isIdentityRecoding(terms: readonly RecodingTerm[], size: number): boolean {
  return terms.length === size && terms.every(({ source, factor }, column) => source === column && factor === 0);
}

export function recodeRow(row: Float64Array, terms: readonly RecodingTerm[], out?: Float64Array): Float64Array {
  out ??= new Float64Array(terms.length);
  for (let column = 0; column < terms.length; column++) {
    const { source, indicatorFeature, factor } = terms[column];
    out[column] = (source === ABSENT ? 0 : row[source]) + (factor === 0 ? 0 : factor * row[indicatorFeature]);
  }
  return out;
}

export function recodeSummary(summary: SummaryData, terms: readonly RecodingTerm[]): Summary {
  const size = summary.means.length;
  if (isIdentityRecoding(terms, size)) return Summary.fromData(summary);
  const width = terms.length;
  const getSourceRow = (i: number): Float64Array => summary.crossProducts.subarray(i * size, (i + 1) * size);
  const crossProducts = new Float64Array(width * width);
  const canceledColumns: number[] = [];
  terms.forEach(({ source, indicatorFeature, factor }, i) => {
    if (source === ABSENT) return;
    const combined =
      factor === 0
        ? getSourceRow(source)
        : getSourceRow(source).map((value, j) => value + factor * getSourceRow(indicatorFeature)[j]);
    const row = recodeRow(combined, terms, crossProducts.subarray(i * width, (i + 1) * width));
    if (row[i] < CANCELLATION_TOLERANCE * getSourceRow(source)[source]) canceledColumns.push(i);
  });
  for (const i of canceledColumns) {
    for (let j = 0; j < width; j++) crossProducts[i * width + j] = crossProducts[j * width + i] = 0;
  }
  const { count, weight } = summary;
  return Summary.fromData({ count, weight, means: recodeRow(summary.means, terms), crossProducts });
}
