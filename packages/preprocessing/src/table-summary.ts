// A table reduced to what fitting and cross-validation need, in a size that does not grow with its rows.
import { InputError } from "@tightfit/core";
import { withJsonArrays } from "@tightfit/core/internal";
import { Summary, type SummaryData } from "@tightfit/linalg";
import { gather } from "@tightfit/linalg/internal";
import { checkLimit } from "@tightfit/tables/internal";
import { encodeRows, type Rows } from "./encode-rows.js";
import { assignParts, createPartMerger, type FoldSettings } from "./folds/partition.js";
import { getClusterIds, type RowLabels } from "./folds/row-labels.js";
import { mergeVariable } from "./merge-variables.js";
import type { OpenTable } from "./open-table.js";
import { isIdentityRecoding, recodeRow, recodeSummary, createRecodingTerms, type FeatureLayout } from "./recode.js";
import type { ResponseTransformName } from "./response-transform.js";
import { drawPriorities, findLowestPriorities, indexFoldLabels, getFoldRows, MAX_SAMPLE_SIZE } from "./row-sampling.js";
import { countRows, concatenateValues, type UsedRows } from "./row-selector.js";
import { countColumns, createFeatures, type Variable } from "./variables.js";

/** The maximum number of values in the cross-products of all folds together. */
export const MAX_SUMMARY_CELLS = 100_000_000;

/** The metadata of a table. */
export interface TableMetadata extends FoldSettings {
  /** What a row's number counts, in a message. */
  rowTerm?: "line" | "row";
  /** The response as it is fitted, such as `price` or `log(price)`. */
  responseName: string;
  responseUnit?: string;
  responseTransform?: { name: ResponseTransformName; column: string };
  formula?: string;
  /** Present if the formula adds or removes the intercept. */
  intercept?: boolean;
  /** Those that are used: complete, and of positive weight. */
  rows: number;
  droppedRows: number;
  weightlessRows: number;
  imputedCells: number;
  /** Whether missing predictors were to be filled in, even if there were none. */
  imputes: boolean;
  /** Whether missing cells were also to get a level or an indicator. */
  indicatesMissing?: true;
  weighted: boolean;
  /** The `missingValue` option, if it was set. */
  missingValue?: string[];
  notes: string[];
}

/** The numbers of a {@link TableSummary}. Columns are the variables' features, every level among them, and the response. */
export interface SummaryParts {
  variables: Variable[];
  /** The parts that the folds are made of. */
  folds: { label: string; summary: SummaryData }[];
  /** A random sample of the rows, in order of priority. */
  sample: SampledRow[];
}

/** Summaries stored by earlier releases lack the optional fields. */
export interface SampledRow {
  priority: number;
  /** The label of its part. */
  fold: string;
  values: Float64Array;
  /** Its index among the used rows. */
  index?: number;
  line?: number;
  weight?: number;
  clusterId?: number;
}

/** Plain data: it survives `structuredClone`, `JSON.stringify` and Node's `v8.serialize`. */
export interface TableSummary extends TableMetadata, SummaryParts {
  storage: "summary";
  /** The `firstRow` option. */
  firstRow?: number;
}

export interface BatchContext extends FoldSettings, Pick<TableMetadata, "weighted"> {
  rowLabels: RowLabels;
  /** The index of the batch's first row among the table's used rows. */
  firstRow: number;
  /** Rows of higher priority than this can no longer enter the sample. */
  sampleBound: number;
}

export function summarizeBatch(
  batch: readonly UsedRows[],
  table: OpenTable,
  variables: Variable[],
  context: BatchContext,
): SummaryParts {
  const { name, weighted, seed, dealtFolds, firstRow, sampleBound, rowLabels } = context;
  const clusterIds = getClusterIds(rowLabels);
  const count = countRows(batch);
  const { folds, labels } =
    dealtFolds === null
      ? indexFoldLabels(batch.flatMap((used) => used.foldLabels))
      : assignParts(context, { firstRow, rowCount: count, clusterIds });
  const features = createFeatures(variables, true);
  checkSummarySize(name, labels.length, features.length);
  const design = encodeRows(batch, table, variables, features);
  const response = concatenateValues(batch, "response");
  const weights = weighted ? concatenateValues(batch, "weights") : undefined;
  const summaries = summarizeFolds({ design, response, weights }, folds, labels.length)
    .map((summary, fold) => ({ label: labels[fold], summary }))
    .filter(({ summary }) => summary.count > 0);

  const priorities = drawPriorities(seed, firstRow, count);
  const sampled = findLowestPriorities(priorities, MAX_SAMPLE_SIZE, sampleBound);
  const sample = Array.from(sampled, (row) => ({
    priority: priorities[row],
    fold: labels[folds[row]],
    values: new Float64Array(design.columns + 1).fill(response[row], -1),
    index: firstRow + row,
    line: rowLabels.lines[row],
    ...(weights && { weight: weights[row] }),
    ...(clusterIds && { clusterId: clusterIds[row] }),
  }));
  const column = new Float64Array(count);
  for (let j = 0; j < design.columns && sample.length > 0; j++) {
    design.column(j, column);
    for (let i = 0; i < sample.length; i++) sample[i].values[j] = column[sampled[i]];
  }
  design.dispose();
  return { variables, folds: summaries, sample };
}

/** For each fold, the summary of its features and then its response. */
export function summarizeFolds({ design, response, weights }: Rows, folds: Int32Array, count: number): SummaryData[] {
  const columns = design.columns + 1;
  return Array.from({ length: count }, (_, fold) => {
    const rows = getFoldRows(folds, fold);
    if (rows.length === 0) {
      return { count: 0, weight: 0, means: new Float64Array(columns), crossProducts: new Float64Array(columns ** 2) };
    }
    const features = design.rescaled({ rows });
    const summary = Summary.of(features, {
      weights: weights && gather(weights, rows),
      response: gather(response, rows),
    });
    features.dispose();
    return summary.toData();
  });
}

function checkSummarySize(name: string, folds: number, columns: number): void {
  const description = `cross-products (${folds} folds of ${columns} coded columns)`;
  checkLimit(`The summary of ${name}`, folds * (columns + 1) ** 2, description, MAX_SUMMARY_CELLS);
}

/** Parts with the same variables in the same order, which may differ in their levels and missing cells. */
export function mergeParts(settings: FoldSettings, parts: readonly SummaryParts[]): SummaryParts {
  const weights = parts.map(({ folds }) => folds.reduce((total, { summary }) => total + summary.weight, 0));
  const variables = parts[0].variables.map((_, v) =>
    mergeVariable(
      parts.map((part) => part.variables[v]),
      weights,
    ),
  );
  // The columns of a product are counted first, since levels from different parts multiply.
  checkSummarySize(settings.name, 1, countColumns(variables));
  const layout = { variables, features: createFeatures(variables, true) };
  const givenLabels = parts.flatMap(({ folds }) => folds.map(({ label }) => label));
  const mergeLabel = createPartMerger(settings, givenLabels);
  const mergedLabels = new Map(givenLabels.map((label) => [label, mergeLabel(label)]));
  const labels = new Set(mergedLabels.values());
  checkSummarySize(settings.name, labels.size, layout.features.length);
  const aligned = parts.map((part) => recodeParts(part, layout));
  const partsByLabel = Map.groupBy(
    aligned.flatMap((part) => part.folds),
    ({ label }) => mergedLabels.get(label),
  );
  const folds = [...labels].map((label) => ({
    label,
    summary: Summary.merge(partsByLabel.get(label)!.map(({ summary }) => summary)).toData(),
  }));
  // concat is measurably faster than flatMap, and this runs for every batch.
  const sample = aligned[0].sample
    .concat(...aligned.slice(1).map((part) => part.sample))
    .sort((a, b) => a.priority - b.priority);
  const relabel = (row: SampledRow): SampledRow =>
    labels.has(row.fold) ? row : { ...row, fold: mergedLabels.get(row.fold)! };
  return { variables, folds, sample: sample.slice(0, MAX_SAMPLE_SIZE).map(relabel) };
}

/** The same rows with other features. */
export function recodeParts(parts: SummaryParts, to: FeatureLayout): Omit<SummaryParts, "variables"> {
  const features = createFeatures(parts.variables, true);
  const terms = createRecodingTerms({ variables: parts.variables, features }, to);
  if (isIdentityRecoding(terms, features.length + 1)) return parts;
  return {
    folds: parts.folds.map(({ label, summary }) => ({ label, summary: recodeSummary(summary, terms).toData() })),
    sample: parts.sample.map((row) => ({ ...row, values: recodeRow(row.values, terms) })),
  };
}

/** The summary of a table from those of its parts, each made by `summarize` with the same options. */
export function mergeSummaries(summaries: readonly TableSummary[]): TableSummary {
  const parts = summaries.map(restoreSummary);
  if (parts.length === 0) throw new InputError("There are no summaries to merge.");
  const [first] = parts;
  const getSettings = ({
    responseName,
    weighted,
    seed,
    dealtFolds,
    cluster,
    timeOrdered = false,
    variables,
    intercept,
    indicatesMissing,
  }: TableSummary): Record<string, string> => ({
    response: responseName,
    "use of weights": String(weighted),
    intercept: String(intercept),
    "use of missing-value indicators": String(indicatesMissing),
    seed: String(seed),
    folds: String(dealtFolds),
    "cluster option": String(cluster),
    "timeOrdered option": String(timeOrdered),
    "columns or terms, or their order": JSON.stringify(variables.map(({ name }) => name)),
  });
  parts.forEach((part, index) => {
    const differing = Object.entries(getSettings(part)).find(([key, value]) => getSettings(first)[key] !== value);
    if (differing) throw new InputError(`Summaries 1 and ${index + 1} differ in their ${differing[0]}.`);
  });
  if (first.timeOrdered) validateConsecutive(parts);
  const total = (key: "rows" | "droppedRows" | "weightlessRows" | "imputedCells"): number =>
    parts.reduce((count, part) => count + part[key], 0);
  return withJsonArrays({
    ...first,
    ...mergeParts(first, parts),
    firstRow: Math.min(...parts.map(({ firstRow = 0 }) => firstRow)),
    rows: total("rows"),
    droppedRows: total("droppedRows"),
    weightlessRows: total("weightlessRows"),
    imputedCells: total("imputedCells"),
    imputes: parts.some(({ imputes }) => imputes),
    notes: [...new Set(parts.flatMap(({ notes }) => notes))],
  });
}

/** Throws if time-ordered parts overlap, since their blocks would then mix earlier and later rows. */
function validateConsecutive(parts: readonly TableSummary[]): void {
  let end = 0;
  for (const { firstRow = 0, rows } of parts.toSorted((a, b) => (a.firstRow ?? 0) - (b.firstRow ?? 0))) {
    if (firstRow < end) {
      const problem = `Two time-ordered summaries both have row ${firstRow}. Give each the number of used rows before it.`;
      throw new InputError(problem, [{ option: "firstRow", value: end }]);
    }
    end = firstRow + rows;
  }
}

/** Returns `summary` with typed arrays, which JSON turns into arrays or into objects with index keys. */
export function restoreSummary(summary: TableSummary): TableSummary {
  const toTypedArray = (values: Float64Array): Float64Array =>
    values instanceof Float64Array ? values : Float64Array.from(Object.values<number>(values));
  return {
    ...summary,
    folds: summary.folds.map(({ label, summary: fold }) => ({
      label,
      summary: { ...fold, means: toTypedArray(fold.means), crossProducts: toTypedArray(fold.crossProducts) },
    })),
    sample: summary.sample.map((row) => ({ ...row, values: toTypedArray(row.values) })),
  };
}
