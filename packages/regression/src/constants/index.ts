import type { Data } from "@tightfit/preprocessing";
import { prepareProblem } from "../problem/problem.js";
import { validateConstantsOptions, type ConstantsOptions } from "../options/constants.js";
import type { ConstantsResult } from "./result.js";

/**
 * The compatibility, isometry and restricted eigenvalue constants of a table's columns, centred and scaled as `fit`
 * does, each with the columns behind it. Given `sigma` and `lambda`, also what section 4 proves about the Lasso there.
 */
export async function constants(data: Data, options: ConstantsOptions): Promise<ConstantsResult> {
  validateConstantsOptions(options);
  // Witnesses are verified on the original rows, so streaming is disabled.
  const problem = await prepareProblem(data, { ...options, needsResponse: false, stream: false });
  try {
    // Imported lazily: loading the decompositions takes longer than a small fit.
    const { computeConstants } = await import("./compute.js");
    return await computeConstants(problem, options);
  } finally {
    problem.dispose();
  }
}
