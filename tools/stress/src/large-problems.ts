// Designs past the size thresholds of the methods that small ones never select.
import type { Sampler } from "@tightfit/testing";

export interface LargeShape {
  storage: "dense" | "sparse";
  families: string[];
  sampleRows(random: Sampler): number[][];
}

const SEPARABLE_FAMILIES = ["l1", "l1 + ridge", "l1 + nonnegative"];

export const LARGE_SHAPES: Record<string, LargeShape> = {
  // Coordinate descent.
  "sparse, 80 × 320": {
    storage: "sparse",
    families: SEPARABLE_FAMILIES,
    sampleRows: (random) => random.rows(80, 320).map((row) => row.map((value) => (random.uniform() < 0.1 ? value : 0))),
  },
  // The arrowhead method.
  "diagonal beside 5 dense columns, 315 × 315": {
    storage: "sparse",
    families: SEPARABLE_FAMILIES,
    sampleRows: (random) =>
      random
        .rows(315, 6)
        .map(([diagonal, ...dense], row) => [
          ...dense,
          ...Array.from({ length: 310 }, (_, column) => (column === row ? 1 + Math.abs(diagonal) : 0)),
        ]),
  },
  // Newton's method on a working set.
  "wide, 20 × 500": {
    storage: "dense",
    families: ["group", "weighted l1 + group"],
    sampleRows: (random) => random.rows(20, 500),
  },
};
