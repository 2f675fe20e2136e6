import { fit, parseModel, predict, serializeModel } from "@tightfit/regression";
import { readTable, tableFromText } from "@tightfit/tables";
import { expect, test } from "vitest";

/** Fits y by least squares, and returns the model after a round trip through its file. */
async function fitModel(text, options = {}) {
  const { model } = await fit(await tableFromText(text), { response: "y", lambda: 0, ...options });
  return parseModel(serializeModel(model));
}

async function predictText(model, text, options = {}) {
  const { predictions } = await predict(model, await tableFromText(text), options);
  return predictions.map((value) => Number(value.toFixed(8)));
}

test("the model stores a unit, and rejects another", async () => {
  const model = await fitModel("x,y\n1 kg,2\n2 kg,4\n3 kg,6\n4 kg,8\n5 kg,10\n");
  expect(await predictText(model, "x\n7 kg\n8\n")).toEqual([14, 16]);
  await expect(predictText(model, "x\n7 lb\n")).rejects.toThrow("lb");
});

test("a percentage is a fraction", async () => {
  const model = await fitModel("x,y\n10%,1\n20%,2\n30%,3\n");
  expect(model.terms[0].coefficient).toBeCloseTo(10, 10);
  expect(await predictText(model, "x\n50%\n")).toEqual([5]);
});

test("booleans and 0/1 are interchangeable", async () => {
  expect(await predictText(await fitModel("x,y\nTrue,5\nFalse,1\nTrue,5\n"), "x\n0\n1\n")).toEqual([1, 5]);
  expect(await predictText(await fitModel("x,y\n1,5\n0,1\n1,5\n"), "x\nfalse\nTRUE\n")).toEqual([1, 5]);
});

test("levels match as written, and by value in a model without verbatim", async () => {
  const model = await fitModel("x,y\n3.1,1\n3.10,5\n3.1,1\n3.10,5\n", { categorical: ["x"] });
  expect(await predictText(model, "x\n3.10\n3.1\n")).toEqual([5, 1]);
  await expect(predictText(model, "x\n3.100\n")).rejects.toThrow("new value");
  delete model.terms[0].verbatim;
  expect(await predictText(model, "x\n3.100\n")).toEqual([1]);
});

test("the training tokens for missing apply, and an empty row is kept", async () => {
  const model = await fitModel("x,y\n1,2\n2,4\n-999,0\n3,6\n", { missingValue: ["-999"], missing: "drop" });
  expect(await predictText(model, "x,z\n-999,1\n,\n4,1\n", { missing: "drop" })).toEqual([NaN, NaN, 8]);
});

test("a model with only zero coefficients accepts a new level, and predicts every row", async () => {
  const model = await fitModel("x,y\na,1\nb,3\na,1\nb,3\n", { lambda: 100 });
  expect(await predictText(model, "x\nc\na\n")).toEqual([2, 2]);
});

test("a sparse file with a large index keeps only its non-empty columns", async () => {
  const text = Array.from(
    { length: 12 },
    (_, row) => `${2 * row + 3 * ((row % 3) + 1)} 1:${row} 20000000:${(row % 3) + 1}\n`,
  ).join("");
  const table = await readTable(new File([text], "wide.svm"));
  const { model } = await fit(table, { lambda: 0 });
  expect(model.terms.map(({ name }) => name)).toEqual(["x1", "x20000000"]);
  expect((await predict(model, table)).predictions[4]).toBeCloseTo(14, 8);
  await expect(fit(table, { lambda: 1, penalty: "total-variation" })).rejects.toThrow("all-zero columns were removed");
});
