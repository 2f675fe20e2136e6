import { existsSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Design } from "@tightfit/linalg";
import type { Matrix } from "./matrix.js";
import { createDesign } from "./workloads.js";

/** The public API that the cases call in both this checkout and the baseline. */
export type Library = Pick<typeof import("@tightfit/linalg"), "denseDesign" | "sparseDesign"> &
  Pick<typeof import("@tightfit/penalties"), "penaltyFromSpec"> &
  Pick<typeof import("@tightfit/solvers"), "converged" | "solvePath"> &
  Pick<typeof import("@tightfit/regression"), "audit" | "fit">;

export const CURRENT_CHECKOUT = join(import.meta.dirname, "../../..");

export function getCommandPath(checkout: string): string {
  return join(checkout, "apps/cli/dist/main.js");
}

export function validateCheckout(checkout: string): string {
  if (existsSync(getCommandPath(checkout))) return checkout;
  throw new Error(`--baseline must be a built checkout of tightfit, but ${getCommandPath(checkout)} does not exist.`);
}

export async function loadLibrary(checkout: string): Promise<Library> {
  const modules = await Promise.all(
    ["linalg", "penalties", "solvers", "regression"].map(
      (name) => import(pathToFileURL(join(checkout, "packages", name, "dist/index.js")).href) as Promise<object>,
    ),
  );
  return Object.assign({}, ...modules) as Library;
}

/** Calls `callback` with `x` as a design of `library`, and disposes of the design afterwards. */
export async function withLibraryDesign<Result>(
  library: Library,
  x: Matrix,
  callback: (design: Design) => Result | Promise<Result>,
): Promise<Result> {
  const design = createDesign(x, library);
  try {
    return await callback(design);
  } finally {
    design.dispose();
  }
}
