import { Sampler, transpose, type Rows } from "@tightfit/testing";
import * as fc from "fast-check";
import { vi } from "vitest";

const kinds = {
  gaussian: (random, rows, columns) => random.rows(rows, columns),
  correlated: (random, rows, columns) => random.rows(rows, columns, random.pick([-0.7, 0.9])),
  tied: (random, rows, columns) => random.rows(rows, columns).map((row) => row.map(() => random.integer(-1, 1))),
  duplicated: (random, rows, columns) => random.rows(rows, columns).map((row) => row.with(columns - 1, -row[0])),
  "with a zero column": (random, rows, columns) => random.rows(rows, columns).map((row) => row.with(0, 0)),
  "badly scaled": (random, rows, columns) =>
    random.rows(rows, columns).map((row) => row.map((x, j) => x * 10 ** ((j % 3) - 1))),
  steps: (_, rows, columns) =>
    Array.from({ length: rows }, (_, i) => Array.from({ length: columns }, (_, j) => +(i >= j))),
} satisfies Record<string, (random: Sampler, rows: number, columns: number) => Rows>;

/** Small designs, tall and wide, with a support, a sparsity, and a sampler for further random values. */
export function designArbitrary({ minColumns = 1, maxColumns = 6, maxRows = 14 } = {}) {
  return fc
    .record({
      kind: fc.constantFrom(...(Object.keys(kinds) as (keyof typeof kinds)[])),
      seed: fc.noBias(fc.nat()),
    })
    .map(({ kind, seed }) => {
      const random = new Sampler(seed);
      const columns = random.integer(minColumns, maxColumns);
      const rows: Rows = kinds[kind](random, random.integer(2, maxRows), columns);
      const support = random.permutation(columns).slice(0, random.integer(1, columns));
      return { kind, rows, columns, support, sparsity: random.integer(1, columns), random };
    });
}

/** Gaussian columns of norm √n. */
export function createGaussianRows(rows: number, columns: number, { seed = 1, correlation = 0 } = {}): Rows {
  const gaussianColumns = transpose(new Sampler(seed).rows(rows, columns, correlation));
  return transpose(
    gaussianColumns.map((column) => {
      const factor = Math.sqrt(rows) / Math.hypot(...column);
      return column.map((x) => x * factor);
    }),
  );
}

/** The same design with its columns shuffled and some negated. Column j comes from column `order[j]`. */
export function shuffleColumns(rows: Rows, random: Sampler) {
  const order = random.permutation(rows[0].length);
  const signs = order.map(() => random.pick([-1, 1]));
  return { order, rows: rows.map((row) => order.map((from, j) => signs[j] * row[from])) };
}

/** Budgets that interrupt at arbitrary points: after a number of clock reads, or at a tiny operation limit. */
export const budgetArbitrary = fc.oneof(
  fc.constant({ seconds: 0 }),
  fc.record({ clockReads: fc.integer({ min: 1, max: 60 }) }),
  fc.record({ seconds: fc.constantFrom(1e-6, 1e-5, 1e-4), extraSeconds: fc.constant(Infinity) }),
);

export function runWithBudget<Result>(
  budget: { seconds: number } | { clockReads: number },
  callback: (options: { seconds: number }) => Result,
) {
  if ("seconds" in budget) return callback(budget);
  let clockReads = 0;
  const clock = vi.spyOn(performance, "now").mockImplementation(() => 1000 * clockReads++);
  try {
    return callback({ seconds: budget.clockReads });
  } finally {
    clock.mockRestore();
  }
}
