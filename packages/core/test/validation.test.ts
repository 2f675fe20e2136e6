import { expect, test } from "vitest";
import * as validation from "../dist/internal.js";

test.each([
  [validation.validatePositive, [0], "x is 0, but must be a finite number above 0."],
  [validation.validateNonNegative, [Infinity], "x is Infinity, but must be a finite number of at least 0."],
  [validation.validateNonNegative, ["1"], 'x is "1", but must be a finite number of at least 0.'],
  [validation.validateProbability, [NaN], "x is NaN, but must be above 0 and below 1, such as 0.95."],
  [validation.validateInteger, [1.5], "x is 1.5, but must be an integer."],
  [validation.validateInteger, [4, 1, 3], "x is 4, but must be an integer from 1 to 3."],
  [validation.validateChoice, [undefined, ["a", "b"]], 'x is missing, but must be one of "a", "b".'],
  [validation.validateList, [[1, -1], validation.validatePositive], "x[1] is -1, but must be a finite number above 0."],
])("%o rejects %j, and names the parameter and the value", (validate, parameters, expected) => {
  expect(() => validate("x", ...parameters)).toThrow(expected);
});

test("an unknown key is reported with the nearest valid key, or else with all of them", () => {
  const validate = (options) => () => validation.validateKeys("fit", options, ["l1Ratio", "seed"]);
  expect(validate({ l1ratio: 1 })).toThrow('fit has no option "l1ratio". Did you mean "l1Ratio"?');
  expect(validate({ family: "x" })).toThrow("Its options are l1Ratio, seed.");
  expect(validate({ seed: 1, family: undefined })).not.toThrow();
});
