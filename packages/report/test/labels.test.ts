import * as fc from "fast-check";
import { expect, test } from "vitest";
import { abbreviateLabels, measureText } from "../dist/html/labels.js";

test("names with a long common prefix keep the part that differs", () => {
  const suffixes = ["mother=Bachelor", "father=Bachelor", "mother=Doctorate"];
  const labels = abbreviateLabels(
    suffixes.map((suffix) => `highest_education_level_of_${suffix}_degree_or_equivalent`),
    200,
  );
  expect(labels).toEqual(
    [/^high.*mother=Bach/, /^high.*father=/, /^high.*mother=Doct/].map((pattern) => expect.stringMatching(pattern)),
  );
});

test("capitals and Japanese characters are measured wider than lowercase letters", () => {
  expect(measureText("ABCD")).toBeGreaterThan(measureText("abcd"));
  expect(measureText("年間売上")).toBe(50);
});

test("abbreviated labels are distinct and fit the width, and a name that fits is unchanged", async () => {
  const partArbitrary = fc.constantFrom("highest_education_", "WWWW", "年間売上高", "=", "a", "b", "👩‍👩‍👧", "é");
  const nameArbitrary = fc.array(partArbitrary, { minLength: 1, maxLength: 10 }).map((parts) => parts.join(""));
  await fc.assert(
    fc.property(fc.uniqueArray(nameArbitrary, { maxLength: 12 }), fc.integer({ min: 80, max: 300 }), (names, width) => {
      const labels = abbreviateLabels(names, width);
      expect(new Set(labels).size).toBe(names.length);
      for (const [index, label] of labels.entries()) {
        expect(measureText(label)).toBeLessThanOrEqual(width);
        if (measureText(names[index]) <= width) expect(label).toBe(names[index]);
      }
    }),
    { numRuns: 40 },
  );
});
