import * as fc from "fast-check";
import { expect, test } from "vitest";
import {
  booleanType,
  defineOptions,
  integerType,
  parseNumber,
  parseNumberList,
  recordType,
  validateOptions,
} from "../dist/internal.js";

const schema = defineOptions("Test", {
  count: { type: integerType(1), description: "", required: true },
  limit: { type: integerType(), description: "" },
  isUnlimited: { type: booleanType(), description: "", default: false, conflicts: ["limit"] },
  sizes: { type: recordType(integerType(0), /^(.+)=(.*)$/, "a=1"), description: "" },
});

test.each([
  [{}, "count is missing, but must be an integer of at least 1."],
  [{ count: 1, limit: null }, "limit is null, but must be an integer."],
  [{ count: 1, limit: 1, isUnlimited: true }, "The options isUnlimited and limit cannot both be set."],
  [{ count: 1, sizes: { a: -1 } }, 'sizes for "a" is -1'],
  [{ count: 1, sizes: new Map([["a", 1]]) }, "must be a plain object"],
  [{ count: 1, limt: 1 }, 'run has no option "limt". Did you mean "limit"?'],
  [{ count: 1, max: 1 }, 'run has no option "max". The equivalent is limit.'],
  [null, "must be an object"],
])("the options %j are rejected", (options, expected) => {
  const hints = new Map([["max", "The equivalent is limit."]]);
  expect(() => validateOptions("run", schema, options, hints)).toThrow(expected);
});

test("an undefined value, and a switch that is off, conflict with nothing", () => {
  expect(() => validateOptions("run", schema, { count: 1, limit: 1, isUnlimited: false })).not.toThrow();
  expect(() => validateOptions("run", schema, { count: 1, limit: undefined, isUnlimited: true })).not.toThrow();
});

test.each([
  ["0,05", "as 0.05."],
  ["0,5", "as 0.5. For two values, write 0.0,5."],
  ["1,05", "as 1.05."],
  ["0,001", "as 0.001."],
  ["0,5,0,25", "as 0.5."],
  ["0,1;0,25", "as 0.1."],
  ["1,5; 2,5", "as 1.5."],
  ["1, 0,01", "as 0.01."],
  ["10,000", "as 10000 or 10.000."],
  ["1,000,000", "as 1000000."],
  ["1,,2", "must be a number."],
])("the list %s is rejected", (text, expected) => {
  expect(() => parseNumberList("x", text)).toThrow(expected);
});

test.each([
  ["0,0.5", [0, 0.5]],
  ["0.0,5", [0, 5]],
  ["0, 5", [0, 5]],
  ["0,1,2", [0, 1, 2]],
  ["1,0", [1, 0]],
  ["100,200", [100, 200]],
])("the list %s is accepted", (text, expected) => {
  expect(parseNumberList("x", text)).toEqual(expected);
});

test("a number round-trips through its text, and its spelling with a decimal comma is rejected with a hint", async () => {
  await fc.assert(
    fc.property(fc.double({ noNaN: true }), (value) => {
      const text = String(value);
      expect(parseNumber("x", text)).toBe(value + 0);
      if (text.includes(".")) expect(() => parseNumber("x", text.replace(".", ","))).toThrow(text);
    }),
  );
});
