import type { Design } from "@tightfit/linalg";
import { UNIT_ROUNDOFF } from "@tightfit/linalg/internal";

/** A bound on the rounding error of a product with the design, relative to the magnitude of its terms. */
export function getRelativeRounding({ rows: rowCount, columns: columnCount }: Design): number {
  return 8 * Math.sqrt(rowCount + columnCount) * UNIT_ROUNDOFF;
}
