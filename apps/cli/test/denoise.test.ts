import { expect, test } from "vitest";
import { createSandbox } from "./sandbox.js";

const lines = Array.from({ length: 28 }, (_, i) => {
  const value = i === 5 ? "" : ((i < 14 ? 10 : 20) + Math.sin(i * i) / 2).toFixed(2);
  return `2024-02-${String(i + 1).padStart(2, "0")},${value}\n`;
});
const FILES = { "sales.csv": `day,<b>sales\n${lines.join("")}` };
const STEP_ARGUMENTS = ["denoise", "sales.csv", "--shape", "piecewise-constant"];

test("denoise prints the knots by date, and writes every row's fitted value and a report", () => {
  const sandbox = createSandbox(FILES);
  const { status, stdout, stderr } = sandbox.run(
    ...STEP_ARGUMENTS,
    "--output",
    "fitted.csv",
    "--report",
    "report.html",
  );
  expect(status).toBe(0);
  expect(stdout).toContain("2024-02-15");
  expect(stdout).toContain("confidence interval");
  expect(stderr).toContain("interpolated: 1.");

  const { fitted } = sandbox.runJson(...STEP_ARGUMENTS);
  const written = sandbox.readFile("fitted.csv").trimEnd().split("\n");
  expect(written[0]).toBe("day,<b>sales,fitted");
  expect(written[6]).toBe(`2024-02-06,NA,${fitted[5]}`);
  expect(written.slice(1).map((line) => Number(line.split(",")[2]))).toEqual(fitted);
  expect(sandbox.readFile("report.html")).toContain("days since 2024-02-01");
  expect(sandbox.readFile("report.html")).not.toContain("<b>sales");
});

test("denoise does not overwrite its input", () => {
  const sandbox = createSandbox(FILES);
  expect(sandbox.getInputError("denoise", "sales.csv", "--output", "sales.csv")).toContain("would be overwritten");
  expect(sandbox.readFile("sales.csv")).toBe(FILES["sales.csv"]);
});
