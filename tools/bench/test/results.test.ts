import { expect, test } from "vitest";
import { checkSpeedup, estimateLoad } from "../dist/benchmark-case.js";
import { renderChart } from "../dist/chart.js";
import { FAILURE_RECORD, readRecords, renderTables, selectPageRows, toRecord } from "../dist/results.js";
import { loadSections } from "../dist/sections.js";
import { measureAlternately } from "../dist/timing.js";

const ours = { name: "tightfit", milliseconds: 10, accuracy: 1e-9 };
const inaccurate = { name: "inaccurate", milliseconds: 15, accuracy: 1e-3 };
const exact = { name: "exact", milliseconds: 100, accuracy: 1e-7 };
const timedOut = { name: "slow", milliseconds: 50, status: "timeout" } as const;
const accuracy = 1e-6;

test("the best peer is the fastest that is accurate enough", () => {
  expect(checkSpeedup(8, ours, [inaccurate, exact], { accuracy })).toMatchObject({
    result: "10×",
    isMet: true,
    peer: exact,
  });
  expect(checkSpeedup(8, ours, [inaccurate, exact])).toMatchObject({ result: "1.5×", isMet: false });
});

test("a round with a slower peer has a higher load", () => {
  const getLoad = (milliseconds) => estimateLoad({ ours, peers: [{ ...exact, milliseconds }], checks: [] });
  expect(getLoad(100)).toBeLessThan(getLoad(200));
});

test("a peer that timed out counts at its timeout", () => {
  expect(checkSpeedup(8, ours, [exact, timedOut], { accuracy })).toMatchObject({ result: "over 5×", isMet: false });
});

test("a timeout of tightfit misses the target", () => {
  expect(checkSpeedup(1, timedOut, [exact])).toMatchObject({ result: "under 2×", isMet: false });
  expect(checkSpeedup(1, timedOut, [timedOut])).toMatchObject({ result: "both timed out", isMet: false });
});

test.each([1e-5, NaN, undefined])("an accuracy of %s misses the target at any speed", (actual) => {
  expect(checkSpeedup(1, { ...ours, accuracy: actual }, [exact], { accuracy })?.isMet).toBe(false);
});

test("alternating runs reverse their order in each round, and return the fastest of each", async () => {
  const calls: number[] = [];
  const attempts = [0, 1].map((index) => async () => ({ milliseconds: calls.push(index) }));
  expect(await measureAlternately(attempts, 1000)).toEqual([{ milliseconds: 1 }, { milliseconds: 2 }]);
  expect(calls.slice(0, 6)).toEqual([0, 1, 1, 0, 0, 1]);
});

test("the page shows only flagged cases that have a record, including misses and failures", () => {
  const cases = ["met", "missed", "failed", "unmeasured", "unflagged"].map((id) => ({
    id,
    task: `${id} | <task>`,
    isOnPage: id !== "unflagged",
    run: async () => undefined,
  }));
  const createRecord = (minSpeedup: number) =>
    toRecord({
      ours,
      peers: [inaccurate, exact],
      checks: [checkSpeedup(minSpeedup, ours, [inaccurate, exact], { accuracy })],
    });
  const records = {
    met: createRecord(2),
    missed: createRecord(20),
    failed: FAILURE_RECORD,
    unflagged: createRecord(2),
  };
  const sections = selectPageRows([{ title: "Paths", order: 1, method: "", cases }], records);

  const tables = renderTables(sections);
  expect(tables).toContain("Rows that miss a target: 2 of 3.");
  expect(tables).toContain("`missed` | 10 ms | exact: 100 ms | 20× the best peer: 10×, **missed** |");
  expect(tables).not.toMatch(/unflagged|unmeasured/);
  const chart = renderChart(sections);
  expect(chart.match(/<rect class="(met|missed)"/g)).toEqual(['<rect class="met"', '<rect class="missed"']);
  expect(chart).not.toContain("<task>");
});

test("case ids are unique, at most 50 are on the page, and every stored record is one of those", async () => {
  const cases = (await loadSections()).flatMap((section) => section.cases);
  expect(new Set(cases.map(({ id }) => id)).size).toBe(cases.length);
  const pageIds = cases.filter(({ isOnPage }) => isOnPage).map(({ id }) => id);
  expect(pageIds.length).toBeLessThanOrEqual(50);
  expect(pageIds).toEqual(expect.arrayContaining(Object.keys(readRecords())));
});
