import * as fc from "fast-check";
import { expect, test } from "vitest";
import { COMMA, parseNumber } from "../dist/numbers.js";

test("any double is read back exactly, in every notation", async () => {
  const doubles = fc.oneof(
    fc.double({ noNaN: true, noDefaultInfinity: true }),
    fc.double({ min: -1e3, max: 1e3, noNaN: true }),
  );
  await fc.assert(
    fc.property(doubles, fc.integer({ min: 1, max: 24 }), (value, digits) => {
      for (const text of [
        String(value),
        value.toPrecision(digits),
        value.toExponential(digits),
        value.toFixed(digits),
      ]) {
        expect(parseNumber(text)).toBe(Number(text));
        expect(parseNumber(text.replace(".", ","), COMMA)).toBe(Number(text));
      }
    }),
    { numRuns: 2000 },
  );
});

test("long runs of digits round as Number rounds them", async () => {
  await fc.assert(
    fc.property(
      fc.bigInt({ min: 10n ** 14n, max: 10n ** 22n }),
      fc.integer({ min: 0, max: 24 }),
      (digits, decimals) => {
        for (const text of [
          `${digits}e-${decimals}`,
          `0.${"0".repeat(decimals % 8)}${digits}`,
          `${digits % 997n}.${digits / 997n}e${decimals - 12}`,
        ]) {
          expect(parseNumber(text)).toBe(Number(text));
        }
      },
    ),
    { numRuns: 10_000 },
  );
});

test.each([
  "9007199254740993",
  "9007199254740995",
  "4503599627370497.5",
  "1125899906842624.125",
  "-0",
  ".5",
  "5.",
  "+1E+2",
])("ties and short forms: %s", (text) => expect(parseNumber(text)).toBe(Number(text)));

test.each(["", ".", "-", "1e", "e5", "1.2.3", "0x10", "1 2", "1,5", "--1", "1_000", "12a"])(
  "%j is not a number",
  (text) => expect(parseNumber(text)).toBeNaN(),
);
