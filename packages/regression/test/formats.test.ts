import { readTable } from "@tightfit/tables";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { WRITERS } from "../../tables/test/writers.js";
import { fit } from "../dist/index.js";

const ROW_COUNT = 24;

/** The leading values make each column non-constant, and show the decimal mark. */
function createColumnArbitrary(leadingValues, cellArbitrary) {
  const length = ROW_COUNT - leadingValues.length;
  return fc.array(cellArbitrary, { minLength: length, maxLength: length }).map((cells) => [...leadingValues, ...cells]);
}

const createLevelsArbitrary = (levels) => createColumnArbitrary(levels, fc.constantFrom(...levels));
const numberArbitrary = fc.integer({ min: -800, max: 800 }).map((value) => value / 16);
const tableArbitrary = fc.record(
  {
    dose: createColumnArbitrary([0.5, -1.25], numberArbitrary),
    count: createColumnArbitrary([3, null, 8], fc.option(fc.integer({ min: 0, max: 9 }))),
    site: createLevelsArbitrary(["north, upper", "süd", "east side"]),
    code: createLevelsArbitrary(["0071", "071", "71"]),
    treated: createLevelsArbitrary([true, false]),
    y: createColumnArbitrary([2.5, 7], numberArbitrary),
  },
  { noNullPrototype: true },
);

test("a typed table gives the same fit in every format", async () => {
  const options = {
    response: "y",
    lambda: 0.1,
    l1Ratio: 0.5,
    missing: "mean",
    numeric: ["dose", "y"],
  };
  await fc.assert(
    fc.property(tableArbitrary, async (columns) => {
      const { model: expected } = await fit(columns, options);
      expect(expected.terms.map(({ levels }) => levels?.length).slice(0, 4)).toEqual([undefined, undefined, 3, 3]);
      for (const [name, writer] of Object.entries(WRITERS)) {
        const table = await readTable(new File([await writer.write(columns)], name), writer.options);
        const { model } = await fit(table, options);
        expect([name, model.intercept, model.terms]).toEqual([name, expected.intercept, expected.terms]);
      }
    }),
    { numRuns: 8 },
  );
});
