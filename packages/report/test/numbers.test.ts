import * as fc from "fast-check";
import { expect, test } from "vitest";
import * as words from "../dist/internal.js";

test("directed rounding preserves bounds, with an error of at most one unit in the last digit", async () => {
  const sizes = fc.tuple(fc.integer({ min: -1e9, max: 1e9 }), fc.integer({ min: -200, max: 200 }));
  await fc.assert(
    fc.property(sizes, fc.integer({ min: 1, max: 8 }), ([mantissa, exponent], digits) => {
      const value = Number(`${mantissa}e${exponent}`);
      const lower = Number(words.formatLower(value, digits).replaceAll(",", ""));
      const upper = Number(words.formatUpper(value, digits).replaceAll(",", ""));
      expect(lower).toBeLessThanOrEqual(value);
      expect(upper).toBeGreaterThanOrEqual(value);
      expect(upper - lower).toBeLessThanOrEqual(Math.abs(value) * 10 ** (1 - digits) * (1 + 1e-7));
    }),
    { numRuns: 2000 },
  );
});

test.each([
  [1234.5678, "1235"],
  [0.1 + 0.2, "0.3"],
  [-0, "0"],
  [1.2e-7, "1.2e-7"],
  [1e20, "1e20"],
  [12345, "12,350"],
  [-1234567, "-1,235,000"],
  [-Infinity, "-∞"],
])("formats %s as %s", (value, text) => expect(words.formatNumber(value)).toBe(text));

test("intervals are rounded outward, and an infinite endpoint is omitted", () => {
  expect(words.formatInterval({ lower: 0.99999, upper: 9.9991 })).toBe("0.9999 to 10");
  expect(words.formatInterval({ lower: 1.23456, upper: Infinity })).toBe("at least 1.234");
  expect(words.formatBracket({ lower: 2 - 1e-9, upper: 2 + 1e-9 })).toBe("2");
  expect(words.formatBracket({ lower: 1, upper: 2 })).toBe("1 to 2");
});

test("only the fraction 1 is formatted as 100%", () => {
  expect([0.95, 0.99999, 1].map((share) => words.formatPercent(share))).toEqual(["95%", "99.999%", "100%"]);
});

test("formats plural counts and lists", () => {
  expect([words.formatPlural(1, "row"), words.formatPlural(1234567, "row")]).toEqual(["1 row", "1,234,567 rows"]);
  expect(words.formatList(["a", "b", "c"])).toBe("a, b and c");
  expect(words.formatList(["a", "b", "c", "d"], 2)).toBe("a, b and 2 more");
});
