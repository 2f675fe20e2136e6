import { Float64, tableFromJSON, vectorFromArray } from "apache-arrow";
import { from } from "arquero";
import { expect, test } from "vitest";
import { fit, predict } from "../dist/index.js";
import { createData } from "./data.js";

const { x, y } = createData(40, 2);
const rows = x.map(([dose, age], i) => ({ dose, age: i === 5 ? null : age, site: i % 3 ? "east" : "west", y: y[i] }));
const options = { response: "y", missing: "drop", lambda: 0.01 };
const getColumn = (name) => rows.map((row) => row[name]);

test.each(
  Object.entries({
    "an Arrow table": tableFromJSON(rows),
    "an arquero table": from(rows),
    "Arrow vectors with nulls": Object.fromEntries(
      Object.keys(rows[0]).map((name) => [name, vectorFromArray(getColumn(name))]),
    ),
  }),
)("%s gives the fit and the predictions of the same rows", async (_, table) => {
  const [expected, actual] = [await fit(rows, options), await fit(table, options)];
  expect(actual.droppedRows).toBe(1);
  expect(actual.coefficients).toEqual(expected.coefficients);
  const predictOptions = { missing: "drop" };
  expect(await predict(actual.model, table, predictOptions)).toEqual(await predict(actual.model, rows, predictOptions));
});

test.each(
  Object.entries({
    "rows of one value": y.map((value) => [value]),
    "a one-column matrix": { rows: y.length, columns: 1, get: (row) => y[row] },
    "an Arrow vector": vectorFromArray(y, new Float64()),
  }),
)("y may be %s", async (_, response) => {
  expect((await fit({ x, y: response })).coefficients).toEqual((await fit({ x, y })).coefficients);
});

test("a null in an Arrow response is missing, not 0", async () => {
  const response = vectorFromArray(y.with(3, null), new Float64());
  await expect(fit({ x, y: response })).rejects.toThrow(/missing/);
});
