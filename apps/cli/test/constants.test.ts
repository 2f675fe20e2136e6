import { expect, test } from "vitest";
import { createSandbox } from "./sandbox.js";

const rows = Array.from({ length: 30 }, (_, i) => {
  const [length, width] = [Math.sin(i), Math.cos(2 * i)];
  return [length, width, length + width, Math.sin(i * i), i];
});
const files = { "rooms.csv": ["length,width,girth,age,price", ...rows].join("\n") };
const rooms = ["constants", "rooms.csv", "--response", "price"];

test("names the columns behind a constant of zero", () => {
  const { status, stdout } = createSandbox(files).run(...rooms, "--support", "length,width,girth", "--sparsity", "3");
  expect(status).toBe(0);
  expect(stdout.replaceAll("\n", " ")).toMatch(
    /compatibility constant is 0: girth, (length and width|width and length) can cancel out/,
  );
});

test("prints brackets and witnesses as JSON, and saves Theorem 4.1's target", () => {
  const sandbox = createSandbox(files);
  const theorems = ["--sigma", "1", "--lambda", "0.1", "--save-target", "worst.csv"];
  const result = sandbox.runJson(...rooms, "--support", "length,age", "--sparsity", "2", ...theorems);
  for (const { lower, upper, witness } of [result.compatibility, result.isometry, result.restrictedEigenvalue]) {
    expect(upper - lower).toBeLessThan(1e-6);
    expect(witness).toHaveLength(4);
  }
  const [length, age] = result.theorems.adversarialTarget;
  expect(sandbox.readFile("worst.csv")).toBe(`name,value\nlength,${length.value}\nage,${age.value}\n`);
});

test("says which hypothesis fails, and writes no target without a theorem", () => {
  const sandbox = createSandbox(files);
  const theorems = ["--sigma", "1", "--lambda", "0.1", "--save-target", "worst.csv"];
  const { status, stdout, stderr } = sandbox.run(
    ...rooms,
    "--support",
    "length,width,girth",
    "--sparsity",
    "2",
    ...theorems,
  );
  expect(stdout).toMatch(/Lambda +at least [\d.]+ +0\.1 +fails by [\d.]+/);
  expect(stdout).not.toContain("probability");
  expect(stderr).toContain("worst.csv was not written");
  expect([status, sandbox.listFiles()]).toEqual([1, ["rooms.csv"]]);
});

test.each([
  [[], "Use --support or --sparsity"],
  [["--support", "lenght"], "length"],
  [["--sparsity", "5"], "from 1 to 4"],
  [["--support", "age", "--save-target", "worst.csv"], "needs --support, --sigma and --lambda"],
])("rejects %j", (flags, message) => {
  expect(createSandbox(files).getInputError(...rooms, ...flags)).toContain(message);
});
