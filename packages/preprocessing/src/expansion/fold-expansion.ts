// Selects an expansion's terms again for each fold, without the rows that the fold holds out.
import { Summary } from "@tightfit/linalg";
import { gather, range } from "@tightfit/linalg/internal";
import type { Rows } from "../encode-rows.js";
import { countFolds, findRows, getFoldRows } from "../row-sampling.js";
import { selectExpansion } from "./select.js";
import { appendTerms, listTerms, type Expansion } from "./terms.js";

/**
 * Two folds share one selection, made without the rows of both, if together they have at most this fraction of the rows.
 * That halves the selections and the Gram matrices.
 */
const MAX_PAIR_FRACTION = 0.22;

const MAX_CACHED_SUMMARY_CELLS = 10_000_000;

interface FoldCache {
  /** By the first fold of a pair. */
  selections: Expansion[];
  /** By fold. Empty if they would exceed {@link MAX_CACHED_SUMMARY_CELLS}. */
  summaries: Summary[];
}

/** By expansion and then by folds, which run again for each L1 ratio and each time that the grid is continued. */
const caches = new WeakMap<Expansion, WeakMap<Int32Array, FoldCache>>();

function getCache(expansion: Expansion, folds: Int32Array): FoldCache {
  const cacheByFolds = caches.get(expansion) ?? new WeakMap<Int32Array, FoldCache>();
  const cache = cacheByFolds.get(folds) ?? { selections: [], summaries: [] };
  caches.set(expansion, cacheByFolds.set(folds, cache));
  return cache;
}

/** The rows of a table with the terms that one fold selected. The caller disposes the design. */
export interface ExpandedFold extends Rows {
  /** Returns the summary of the fold's training rows. */
  summarize(): Summary;
}

export function createFoldExpander(
  allRows: Rows & { folds: Int32Array; isForward: boolean },
  expansion: Expansion,
): (fold: number) => ExpandedFold {
  const { folds, isForward, response, weights } = allRows;
  const { selections, summaries } = getCache(expansion, folds);
  const isSummaryCached = countFolds(folds) * allRows.design.columns ** 2 <= MAX_CACHED_SUMMARY_CELLS;
  let shared: { key: number; summary: Summary } | undefined;
  return (fold) => {
    const partner = fold ^ 1;
    const partnerRows = getFoldRows(folds, partner);
    const pairRowCount = getFoldRows(folds, fold).length + partnerRows.length;
    const isPaired = !isForward && partnerRows.length > 0 && pairRowCount <= MAX_PAIR_FRACTION * folds.length;
    const key = isPaired ? Math.min(fold, partner) : fold;
    const selectionRows = findRows(folds, (other) =>
      isForward ? other < fold : other !== fold && !(isPaired && other === partner),
    );
    const selected = (selections[key] ??= reselectTerms(allRows, expansion, selectionRows));
    const design = appendTerms(allRows.design, range(expansion.isEligible.length), listTerms(selected));
    const summarizeRows = (rows: Int32Array): Summary =>
      Summary.of(design, { rows, weights: weights && gather(weights, rows), response });
    function summarize(): Summary {
      if (summaries[fold]) return summaries[fold];
      if (shared?.key !== key) shared = { key, summary: summarizeRows(selectionRows) };
      const summary = isPaired ? Summary.merge([shared.summary, summarizeRows(partnerRows)]) : shared.summary;
      if (isSummaryCached) summaries[fold] = summary;
      return summary;
    }
    return { design, response, weights, expansion: selected, summarize };
  };
}

/** Returns the terms that `rows` select, as many of each kind as `expansion` has, so that one penalty serves every fold. */
function reselectTerms({ design, response, weights }: Rows, expansion: Expansion, rows: Int32Array): Expansion {
  const { isEligible } = expansion;
  using encoded = design.select(range(isEligible.length));
  using selected = encoded.rescaled({ rows });
  const { curves, products } = selectExpansion(
    { design: selected, response: gather(response, rows), weights: weights && gather(weights, rows) },
    isEligible,
  );
  return {
    isEligible,
    curves: expansion.curves.map((_, index) => curves[index] ?? []),
    products: expansion.products.map((_, index) => products[index] ?? []),
  };
}
