import { denseDesign } from "@tightfit/linalg";
import { expect, test } from "vitest";
import { fit, prepareProblem } from "../dist/index.js";

const x = Array.from({ length: 30 }, (_, i) => [Math.sin(i), Math.cos(i * i), i % 4]);
const y = x.map(([a, b], i) => 2 * a - b + Math.sin(7 * i) / 10);

test("a caller's design remains usable after a fit", async () => {
  using design = denseDesign(x);
  const { coefficients } = await fit({ x: design, y });
  expect((await fit({ x: design, y })).coefficients).toEqual(coefficients);
});

test.each([
  ["rows", () => ({ x, y }), {}],
  ["a subset of a caller's design", () => ({ x: denseDesign(x), y }), { ignore: ["x3"] }],
])("training data dispose the design that they copied from %s", async (_, createData, options) => {
  const { trainingData } = (await prepareProblem(createData(), options)).dataset;
  const { design } = trainingData.getRows();
  trainingData[Symbol.dispose]();
  expect(() => design.column(0)).toThrow("was disposed");
});

test("training data with another response do not dispose the design that they share", async () => {
  const { trainingData } = (await prepareProblem({ x, y }, {})).dataset;
  const rows = trainingData.getRows();
  trainingData.withRows({ ...rows, response: rows.response.map(Math.abs) })[Symbol.dispose]();
  expect(rows.design.column(2)[3]).toBe(3);
});
