import { booleanType, defineOptions, integerType, textListType } from "@tightfit/core/internal";
import { fit } from "@tightfit/regression";
import { Command } from "commander";
import { expect, test } from "vitest";
import { addFlags } from "../dist/flags.js";
import manifest from "../package.json" with { type: "json" };
import { createSandbox } from "./sandbox.js";

test("--help shows an example, and --version the package's version", () => {
  const sandbox = createSandbox();
  expect(sandbox.run("--help")).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("Examples:\n  tightfit demo"),
  });
  expect(sandbox.run("--version")).toMatchObject({ status: 0, stdout: `${manifest.version}\n` });
});

test("an unknown option gets the nearest name, and cannot control the terminal", () => {
  const sandbox = createSandbox();
  expect(sandbox.getInputError("--versoin")).toBe("error: unknown option '--versoin' (Did you mean --version?)\n");
  expect(sandbox.getInputError("--\x1b[2J")).toContain("'--\\u001b[2J'");
});

test.each([
  [["--lambda", "0,05"], '--lambda is "0,05", but a comma separates values. Write the number 0,05 as 0.05.'],
  [["--l1-ratio", "0,5"], "Write the number 0,5 as 0.5."],
  [["--folds", "1"], "--folds is 1, but must be an integer of at least 2."],
  [["--folds", "3", "--fold-column", "x"], "'--folds <count>' cannot be used with option '--fold-column <name>'"],
  [["--levels", "size"], "must have the form size=small,medium,large"],
])("%j is rejected before the table is read", (flags, expected) => {
  expect(createSandbox().getInputError("fit", "missing.csv", ...flags)).toContain(expected);
});

test("one option definition gives its flags, their help and their parsed values", () => {
  const schema = defineOptions("Test", {
    tagName: { type: textListType(), placeholder: "tag", description: "a tag" },
    isSorted: { type: booleanType(), description: "sorted", negatedDescription: "unsorted" },
    limit: { type: integerType(), description: "a limit", default: 3 },
    internal: { type: booleanType(), description: "no flag", visibility: "library" },
  });
  const command = addFlags(new Command(), schema);
  expect(command.helpInformation()).toMatch(/--tag-name <tag> +a tag \(may be repeated\)[^]*a limit \(default: 3\)/);
  expect(command.helpInformation()).not.toContain("--internal");
  command.parse(["--tag-name", "a,b", "--tag-name", "c", "--no-is-sorted"], { from: "user" });
  expect(command.opts()).toEqual({ tagName: ["a,b", "c"], isSorted: false });
});

test.each([-1, 0, 2 ** 32, Number.MAX_SAFE_INTEGER])(
  "the command and the library agree on the seed %d",
  async (seed) => {
    const x = Array.from({ length: 30 }, (_, i) => i % 7);
    const y = x.map((value, i) => value + Math.sin(i));
    const sandbox = createSandbox({ "data.csv": ["x,y", ...x.map((value, i) => `${value},${y[i]}`)].join("\n") });
    const { crossValidation } = await fit({ x, y }, { response: "y", seed });
    const output = sandbox.runJson("fit", "data.csv", "--response", "y", "--seed", seed);
    expect(output.crossValidation.meanSquaredError).toEqual(crossValidation.meanSquaredError);
  },
);
