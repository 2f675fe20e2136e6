import { expect, test } from "vitest";
import { formatNextCommand } from "../dist/next-command.js";

test.each([
  [["--response", "y"], { option: "expand", value: true }, "--response y --expand"],
  [["--lambda=2", "--response", "y"], { option: "lambda", value: 0.5 }, "--response y --lambda 0.5"],
  [["--response", "y", "--seed", "2"], { option: "formula", value: "log(y) ~ ." }, "--seed 2 --formula 'log(y) ~ .'"],
])("%j with %j becomes %s", (flags, remedy, expected) => {
  expect(formatNextCommand(["audit", "my data.csv", ...flags], remedy)).toBe(
    `tightfit audit 'my data.csv' ${expected}`,
  );
});
