// The option keys and limits that several public functions share.
import { validateInteger } from "@tightfit/core/internal";

/** Bounds the memory of a simulated path. No supported interval needs more draws. */
const MAX_DRAWS = 1_000_000;

const EXPERIMENT_KEYS = ["design", "target", "penalty", "sigma", "noise", "seed", "tolerance"];
const SAMPLING_KEYS = [...EXPERIMENT_KEYS, "draws", "level", "onProgress"];

export const SIMULATION_KEYS = [...SAMPLING_KEYS, "interceptColumn", "quantiles"];
export const PATH_KEYS = [...SIMULATION_KEYS, "multipliers"];
export const MEAN_CURVE_KEYS = [...SAMPLING_KEYS, "radii"];
/** The building blocks accept the options of any simulation, so that one object can describe a whole experiment. */
export const ANY_SIMULATION_KEYS = [...PATH_KEYS, "radii"];

export function validateDrawCount(name: string, value: unknown): number {
  return validateInteger(name, value, 1, MAX_DRAWS);
}
