// Assigns rows to folds in two steps, so that the folds are the same in memory, streamed, and from merged summaries.
// Each row first gets a part, whose label depends only on that row and on the size of the table so far. Parts can be
// merged as the table grows. Once all rows are known, whole parts are grouped into folds.
import { InputError } from "@tightfit/core";
import { quote } from "@tightfit/tables/internal";
import { drawFolds, indexFoldLabels } from "../row-sampling.js";
import { hashText } from "./hash.js";

/** How the rows are split: at random, by a column, at random by whole clusters, or into consecutive later blocks. */
export type FoldScheme = "random" | "column" | "cluster" | "forward";

export interface FoldSettings {
  name: string;
  seed: number;
  /** The number of folds that was requested, or null if a column gives them. Stored summaries have this key. */
  dealtFolds: number | null;
  /** The name of the cluster column. */
  cluster?: string;
  timeOrdered?: boolean;
}

/** The index of each row's part in `labels`. */
export interface Parts {
  folds: Int32Array;
  labels: string[];
}

const MIN_CLUSTER_COUNT = 5;
/** Enough parts to balance the folds, and few enough to keep a summary of each. */
const MAX_PARTS_PER_FOLD = 4;
const BUCKET_PREFIX = "bucket ";

export function getFoldScheme({ dealtFolds, cluster, timeOrdered }: FoldSettings): FoldScheme {
  if (timeOrdered) return "forward";
  if (dealtFolds === null) return "column";
  return cluster === undefined ? "random" : "cluster";
}

/** Returns the greatest number of parts that a table can have, unless a column gives the folds. */
export function getMaxPartCount(settings: FoldSettings): number {
  return (settings.dealtFolds ?? 0) * (getFoldScheme(settings) === "random" ? 1 : MAX_PARTS_PER_FOLD);
}

/** Assigns `rowCount` rows from index `firstRow` to parts. `settings.dealtFolds` must not be null. */
export function assignParts(
  settings: FoldSettings,
  { firstRow, rowCount, clusterIds }: { firstRow: number; rowCount: number; clusterIds: Float64Array | undefined },
): Parts {
  const scheme = getFoldScheme(settings);
  if (scheme === "forward") {
    const size = getBlockSize(firstRow + rowCount, settings);
    const firstBlock = Math.floor(firstRow / size);
    const folds = new Int32Array(rowCount).map((_, row) => Math.floor((firstRow + row) / size) - firstBlock);
    const labels = Array.from({ length: folds[rowCount - 1] + 1 }, (_, k) =>
      formatBlock((firstBlock + k) * size, size),
    );
    return { folds, labels };
  }
  if (scheme === "cluster" && clusterIds) {
    const clusters = indexFoldLabels(clusterIds);
    const clusterLabels = clusters.labels.map(String);
    const parts = indexFoldLabels(clusterLabels.map(createPartMerger(settings, clusterLabels)));
    return { folds: clusters.folds.map((cluster) => parts.folds[cluster]), labels: parts.labels };
  }
  const foldCount = settings.dealtFolds!;
  return {
    folds: drawFolds(settings.seed, foldCount, firstRow, rowCount),
    labels: Array.from({ length: foldCount }, (_, k) => `${k}`),
  };
}

/** Returns the function from each of `labels` to the label of its merged part, in a table that has all of them. */
export function createPartMerger(settings: FoldSettings, labels: readonly string[]): (label: string) => string {
  const scheme = getFoldScheme(settings);
  if (scheme === "forward") {
    const blocks = labels.map(parseBlock);
    const size = Math.max(...blocks.map((block) => Math.max(block.size, getBlockSize(block.start + 1, settings))));
    return (label) => formatBlock(Math.floor(parseBlock(label).start / size) * size, size);
  }
  const bucketCount = getMaxPartCount(settings);
  const isBucket = (label: string): boolean => label.startsWith(BUCKET_PREFIX);
  if (scheme !== "cluster" || (new Set(labels).size <= bucketCount && !labels.some(isBucket))) return (label) => label;
  return (label) => (isBucket(label) ? label : `${BUCKET_PREFIX}${hashText(label, settings.seed) % bucketCount}`);
}

/** Returns the fold of each part. Under the forward scheme, fold 0 is never held out, and the others follow it in time. */
export function groupParts(settings: FoldSettings, parts: readonly { label: string; rowCount: number }[]): Int32Array {
  const scheme = getFoldScheme(settings);
  const folds = Int32Array.from(parts.keys());
  if (scheme === "random" || scheme === "column") return folds;
  const keys = parts.map(({ label }) =>
    scheme === "forward" ? parseBlock(label).start : hashText(label, settings.seed),
  );
  const order = folds.toSorted((a, b) => keys[a] - keys[b]);
  if (scheme === "forward") {
    const foldCount = Math.min(settings.dealtFolds!, parts.length - 1);
    const heldOutCount = Math.max(foldCount, Math.ceil(parts.length / 2));
    order.forEach((part, rank) => {
      const heldOutRank = rank - (parts.length - heldOutCount);
      folds[part] = heldOutRank < 0 ? 0 : 1 + Math.floor((heldOutRank * foldCount) / heldOutCount);
    });
    return folds;
  }
  const foldSizes = new Float64Array(Math.min(settings.dealtFolds!, parts.length));
  for (const part of order) {
    folds[part] = foldSizes.reduce((smallest, size, fold) => (size < foldSizes[smallest] ? fold : smallest), 0);
    foldSizes[folds[part]] += parts[part].rowCount;
  }
  return folds;
}

/** Returns the fold of each row of a whole table. `settings.dealtFolds` must not be null. */
export function assignFolds(settings: FoldSettings, rowCount: number, clusterIds?: Float64Array): Int32Array {
  const limited = { ...settings, dealtFolds: Math.min(settings.dealtFolds!, rowCount) };
  const { folds, labels } = assignParts(limited, { firstRow: 0, rowCount, clusterIds });
  const parts = labels.map((label) => ({ label, rowCount: 0 }));
  for (const part of folds) parts[part].rowCount++;
  const partFolds = groupParts(limited, parts);
  return folds.map((part) => partFolds[part]);
}

/** Throws if the cluster column has fewer than {@link MIN_CLUSTER_COUNT} distinct values among `clusterIds`. */
export function validateClusterCount({ name, cluster }: FoldSettings, clusterIds: Iterable<unknown>): void {
  const distinctIds = new Set();
  for (const id of clusterIds) if (distinctIds.add(id).size >= MIN_CLUSTER_COUNT) return;
  throw new InputError(
    `In ${name}, the cluster column ${quote(cluster ?? "")} has only ${distinctIds.size} distinct ` +
      `${distinctIds.size === 1 ? "value" : "values"}, but the option cluster needs at least ${MIN_CLUSTER_COUNT}. ` +
      "Remove it, and use the column as a category or as the folds.",
    [
      { option: "categorical", value: cluster },
      { option: "foldColumn", value: cluster },
    ],
  );
}

/** Returns the least power of two that divides `rowCount` rows into few enough blocks. */
function getBlockSize(rowCount: number, settings: FoldSettings): number {
  let size = 1;
  while (size * getMaxPartCount(settings) < rowCount) size *= 2;
  return size;
}

function formatBlock(start: number, size: number): string {
  return `${start}+${size}`;
}

function parseBlock(label: string): { start: number; size: number } {
  const [start, size] = label.split("+").map(Number);
  return { start, size };
}
