import { describe, expect, test } from "vitest";
import { audit, constants, demo, plan } from "../dist/index.js";
import { simulateTable } from "./studies.js";

const { x, y } = simulateTable({ rows: 60, columns: 8 });

describe.each([
  ["audit", (options) => audit({ x, y }, { lambda: 0.1, l1Ratio: 0.5, ...options })],
  ["plan", (options) => plan({ x }, { sigma: 1, sparsity: 2, size: 1, draws: 20, ...options })],
  ["constants", (options) => constants({ x }, { sparsity: 2, sigma: 1, lambda: 1, ...options })],
  ["demo", (options) => demo({ lambda: 0.1, ...options })],
])("%s", (name, run) => {
  test("returns a result that survives structuredClone and JSON.stringify", async () => {
    const result = await run({});
    expect(structuredClone(result)).toEqual(result);
    expect(JSON.parse(JSON.stringify(result))).toMatchObject({ rows: result.rows, columns: result.columns });
  });

  test("rejects an unknown option", async () => {
    await expect(run({ lamda: 1 })).rejects.toThrow(`${name} has no option "lamda". Did you mean "lambda"?`);
  });

  test("rejects with the reason of an aborted signal", async () => {
    const reason = new Error("aborted by the test");
    await expect(run({ signal: AbortSignal.abort(reason) })).rejects.toBe(reason);
  });
});

test.each([
  ["audit", (options) => audit({ x, y }, { lambda: 0.1, ...options })],
  ["plan", (options) => plan({ x }, { sigma: 1, sparsity: 2, size: 1, lambda: 0.1, ...options })],
])("a timer can abort %s during its simulation", async (_, run) => {
  const controller = new AbortController();
  let lastProgress;
  const onProgress = (progress) => {
    if (progress.total < 100) return;
    if (!lastProgress) setTimeout(() => controller.abort());
    lastProgress = progress;
  };
  await expect(run({ draws: 200_000, signal: controller.signal, onProgress })).rejects.toMatchObject({
    name: "AbortError",
  });
  expect(lastProgress.done).toBeLessThan(lastProgress.total / 2);
});

test("a column that is constant up to rounding does not change the audit", async () => {
  const options = { lambda: 0.1, draws: 10 };
  const withColumn = (getValue) => ({ x: x.map((row, i) => [...row, getValue(i)]), y });
  const expected = await audit(
    withColumn(() => 0.3),
    options,
  );
  const actual = await audit(
    withColumn((i) => (i % 2 ? 0.3 : 0.1 + 0.2)),
    options,
  );
  expect(actual.rank).toBe(9);
  expect(actual.error.upper).toBeCloseTo(expected.error.upper, 9);
});
