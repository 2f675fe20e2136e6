import { DEFAULT_SEED } from "@tightfit/core/internal";
import { columnSpace } from "@tightfit/linalg";
import { distance, findSupport, norm } from "@tightfit/linalg/internal";
import type { Problem } from "../../problem/problem.js";
import { createResidualBatch, createSampleBatch, type LeastSquaresFit } from "../residual-batches.js";
import { ModelDiagnostics } from "./diagnostics.js";
import type { ModelDescription } from "./formula-remedies.js";
import type { Finding } from "./types.js";

const MAX_ROW_COUNT = 2000;
/** With more columns than this, only those that the fit keeps are refitted. */
const MAX_FULL_COLUMN_COUNT = 60;
const MAX_REFITTED_COLUMN_COUNT = 200;
const TREND_LIMITS = { maxTrendColumns: 20, maxInteractionColumns: 10 };
/** A residual norm below this fraction of the response's norm is rounding error. */
const RESIDUAL_RESOLUTION = 1e-7;

/**
 * Returns the findings about the model's form, from a sample of the rows, in a time that does not grow with the table.
 * It tests the residuals of a least-squares refit, because shrinkage leaves trends that no new term would remove.
 */
export function findModelProblems(problem: Problem, coefficients: Float64Array, options: ModelDescription): Finding[] {
  const { intercept } = problem;
  const rows = createSampleBatch(problem, MAX_ROW_COUNT);
  using design = rows.design;
  const isNarrow = design.columns <= Math.min(MAX_FULL_COLUMN_COUNT, design.rows / 2);
  const columns = isNarrow ? design.allColumns : findSupport(coefficients);
  const canRefit = columns.length > 0 && columns.length <= Math.min(MAX_REFITTED_COLUMN_COUNT, design.rows / 2);
  using selected = canRefit ? design.select(columns) : undefined;
  using space = selected && columnSpace(selected, { including: intercept ? rows.rowFactors : undefined });
  const fitted = space?.project(rows.response) ?? rows.response;
  const residualNorm = distance(rows.response, fitted);
  const leastSquares: LeastSquaresFit = {
    rowCount: design.rows,
    rank: space?.rank ?? design.rows,
    residualNorm: residualNorm > RESIDUAL_RESOLUTION * norm(rows.response) ? residualNorm : 0,
    computeFitted: () => fitted,
    project: space && ((vector) => space.project(vector)),
  };
  const fit = { ...leastSquares, design, response: fitted };
  const diagnostics = new ModelDiagnostics(problem, fit, coefficients, { ...options, ...TREND_LIMITS });
  diagnostics.addBatch(createResidualBatch(rows, leastSquares, { intercept, seed: options.seed ?? DEFAULT_SEED }));
  // A sample misses most outliers, and the sample of a summary has no line numbers.
  const canListRows = design.rows === problem.rows && !problem.streamed;
  return diagnostics.getFindings().filter(({ kind }) => canListRows || kind !== "outliers");
}
