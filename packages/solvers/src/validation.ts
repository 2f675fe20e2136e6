import { InputError } from "@tightfit/core";
import { createArgumentError, validateInteger, validateKeys, validateNonNegative } from "@tightfit/core/internal";
import type { Design } from "@tightfit/linalg";
import { maxAbs, norm, toFiniteVector } from "@tightfit/linalg/internal";
import { Penalty } from "@tightfit/penalties";
import { isFeasible } from "./duality-gap/infeasible.js";
import type { ValidatedResponse } from "./methods/method.js";
import type { SolverOptions } from "./solution.js";

export function validateProblem(design: Design, penalty: Penalty): void {
  if (typeof design?.correlate !== "function") {
    throw new InputError("design must come from denseDesign, sparseDesign or identityDesign.");
  }
  if (!(penalty instanceof Penalty)) {
    throw createArgumentError("penalty", penalty, "a Penalty. Build one from a spec with penaltyFromSpec");
  }
  isFeasible(penalty, design.columns);
}

/** @param extraKeys The function's options beyond those of `SolverOptions`. */
export function validateSolverOptions(functionName: string, options: SolverOptions, extraKeys: string[] = []): void {
  validateKeys(functionName, options, ["tolerance", "maxIterations", ...extraKeys]);
  if (options.tolerance !== undefined) validateNonNegative("tolerance", options.tolerance);
  if (options.maxIterations !== undefined) validateInteger("maxIterations", options.maxIterations, 1);
}

export function validateResponse(design: Design, values: ArrayLike<number>): ValidatedResponse {
  const response = toFiniteVector("response", values, design.rows);
  const responseNorm = norm(response);
  if (responseNorm < Infinity && (responseNorm > 1e-154 || maxAbs(response) === 0)) return { response, responseNorm };
  throw new InputError(
    `response has a largest magnitude of ${maxAbs(response)}, which double precision cannot square. Change its units.`,
  );
}
