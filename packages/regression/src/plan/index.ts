import type { Data } from "@tightfit/preprocessing";
import { validatePlanOptions, type PlanOptions } from "../options/plan.js";
import type { Plan } from "./types.js";

/**
 * Simulates the prediction error, its floor and its ceiling at each lambda, for a design, a noise level and assumed
 * true coefficients. The table needs no response column.
 */
export async function plan(data: Data, options: PlanOptions): Promise<Plan> {
  validatePlanOptions(options);
  // Imported lazily, so that `fit` does not load the distribution and simulation modules.
  return (await import("./plan.js")).planStudy(data, options);
}
