import { expect, test } from "vitest";
import { createSandbox } from "./sandbox.js";

function createFittedSandbox() {
  const sandbox = createSandbox();
  const { status, stderr } = sandbox.runShell(
    "tightfit example --rows 300 > train.csv && " +
      "tightfit fit train.csv --response price --ignore id --missing indicator --save model.json",
  );
  expect({ status, stderr }).toMatchObject({ status: 0 });
  return sandbox;
}

test("evaluate reads standard input, prints JSON without the sample, and writes a report", () => {
  const sandbox = createFittedSandbox();
  const { stdout } = sandbox.runShell(
    "tightfit example --seed 2 --rows 200 | tightfit evaluate model.json - --json --report out.html",
  );
  const result = JSON.parse(stdout);
  expect(result).toMatchObject({ rows: 200, coverage: { level: 0.9 }, rSquared: expect.closeTo(0.85, 1) });
  expect(result).not.toHaveProperty("sample");
  expect(sandbox.readFile("out.html").match(/<svg/g)).toHaveLength(3);
});

test("an unseen level is rejected with a remedy, and otherwise noted by evaluate and predict", () => {
  const sandbox = createFittedSandbox();
  const { run, readFile, writeFile } = sandbox;
  writeFile("test.csv", readFile("train.csv").replace("Westgate", "Moor"));
  expect(sandbox.getInputError("evaluate", "model.json", "test.csv")).toContain("--unseen mean");
  for (const command of ["evaluate", "predict"]) {
    expect(run(command, "model.json", "test.csv", "--unseen", "mean").stderr).toContain("district=Moor");
  }
  expect(sandbox.getInputError("evaluate", "model.json", "test.csv", "--report", "model.json")).toContain(
    "is an input",
  );
});
