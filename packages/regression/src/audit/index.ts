import type { Data } from "@tightfit/preprocessing";
import { validateAuditOptions, type AuditOptions } from "../options/audit.js";
import { prepareProblem } from "../problem/problem.js";
import type { Audit } from "./types.js";

/**
 * Fits a table as `fit` does, and gives a confidence interval for the fit's error: the root mean square, over these rows,
 * of the difference between its fitted values and those of the best linear predictor, which unlimited rows would give.
 *
 * `estimate` is approximate, and assumes only independent rows or clusters. If `basis` is "guarantee", `error` also holds
 * the error with probability `level` at any sample size and for any true coefficients. That needs a linear mean,
 * independent Gaussian noise of equal variance, and rows, columns and weights fixed without looking at the response.
 */
export async function audit(data: Data, options: AuditOptions = {}): Promise<Audit> {
  validateAuditOptions(options);
  // Imported lazily, so that `fit` does not load the distribution and simulation modules.
  const { auditProblem } = await import("./audit.js");
  const problem = await prepareProblem(data, options);
  try {
    return await auditProblem(problem, options);
  } finally {
    problem.dispose();
  }
}
