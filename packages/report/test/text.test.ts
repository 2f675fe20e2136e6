import { InputError } from "@tightfit/core";
import { expect, test } from "vitest";
import { toText } from "../dist/index.js";
import { describeError, facts, table, toJson } from "../dist/internal.js";
import { createRepeatedTextReport } from "./fixtures.js";

test("toText renders the verdict first, and labels each number with its basis", () => {
  const text = toText(
    {
      title: "Audit",
      verdict: { tone: "good", text: "The error lies between one and two, whatever the truth." },
      blocks: [
        facts([
          { label: "Error", value: "1 to 2", basis: "probability", level: 0.95 },
          { label: "Best guess", value: "1.5", basis: "estimate", detail: "by Stein's formula" },
        ]),
        table({
          columns: [{ label: "Column" }, { label: "β" }],
          rows: [
            ["年齢", "1.5"],
            ["bmi", "-20"],
            ["age", "3"],
          ],
          brief: 2,
        }),
      ],
    },
    { width: 50 },
  );
  expect(text).toBe(`Audit

The error lies between one and two, whatever the
truth.

  Error       1 to 2 [95% probability]
  Best guess  1.5 [estimate]
              by Stein's formula

  Column    β
  年齢    1.5
  bmi     -20
  ... and 1 more
`);
});

test("toText escapes control characters in every string", () => {
  const name = "a\x1b[2J\x9b\r\x07\u202eb";
  const text = toText(createRepeatedTextReport(name));
  expect(text.split("a\\u001b[2J\\u009b\\u000d\\u0007\\u202eb")).toHaveLength(13);
  expect(text).toMatch(/^[\n -~]*$/);
});

test("remedies are formatted as shell-quoted flags", () => {
  const error = new InputError("It failed.", [
    { option: "l1Ratio", value: 0.5 },
    { option: "standardize", value: false },
    { option: "ignore", value: "it's $HOME" },
  ]);
  expect(describeError(error)).toEqual({
    message: `It failed. Use --l1-ratio 0.5 or --no-standardize or --ignore 'it'\\''s $HOME'.`,
    badInput: true,
  });
  expect(describeError(new RangeError("Too big."))).toEqual({ message: "Too big.", badInput: false });
});

test("toJson serializes infinities and typed arrays", () => {
  expect(toJson({ ends: new Float64Array([-Infinity, 1]), top: Infinity })).toBe(
    '{"ends":["-Infinity",1],"top":"Infinity"}',
  );
});
