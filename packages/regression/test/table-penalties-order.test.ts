import { expect, test } from "vitest";
import { fit } from "../dist/index.js";

const MEANS = { low: 1, medium: 3, high: 6 };
const LEVELS = { dose: Object.keys(MEANS) };

/** Returns rows in which the mean of y at each of `doses` is exactly its entry in `MEANS`. */
function createRows(doses) {
  return doses.flatMap((dose) => [-1, 0, 1].map((offset) => ({ dose, y: MEANS[dose] + offset })));
}

test.each(["monotone", "total-variation", "convex-sequence"])("%s needs the order of text levels", async (penalty) => {
  await expect(fit(createRows(LEVELS.dose), { response: "y", penalty })).rejects.toMatchObject({
    message: expect.stringContaining("dose"),
    remedies: [{ option: "levels" }],
  });
});

test("monotone follows the given order of levels", async () => {
  const options = { response: "y", penalty: "monotone", levels: LEVELS };
  const { intercept, coefficients } = await fit(createRows(LEVELS.dose), options);
  for (const [dose, mean] of Object.entries(MEANS))
    expect(intercept + coefficients[`dose=${dose}`]).toBeCloseTo(mean, 8);
});

test("an order-dependent penalty on one two-level category is rejected", async () => {
  const options = { response: "y", penalty: "monotone", levels: { dose: ["low", "high"] } };
  await expect(fit(createRows(["low", "high"]), options)).rejects.toThrow("would have no effect");
});

test("a note reports that levels are compared with another variable", async () => {
  const rows = createRows(LEVELS.dose).map((row, index) => ({ ...row, age: Math.sin(index) }));
  const { notes } = await fit(rows, { response: "y", penalty: "monotone", levels: LEVELS });
  expect(notes).toContainEqual(expect.stringContaining("as one sequence"));
});
