import { mkdirSync } from "node:fs";
import { randomStream } from "@tightfit/core";
import { expect, test } from "vitest";
import { createSandbox } from "./sandbox.js";

const HEADER = "dose,site,y,comment\n";

/** Creates `whole.csv`, and the same rows as the files of the directory `parts`. */
function createPartsSandbox(partCount: number, rowCount: number) {
  const formatRow = (row: number) => `${Math.sin(row)},${"abc"[row % 3]},${Math.sin(row) + Math.cos(row * row)},none\n`;
  const bodies = Array.from({ length: partCount }, (_, part) =>
    Array.from({ length: rowCount }, (__, row) => formatRow(part * rowCount + row)).join(""),
  );
  const sandbox = createSandbox({ "whole.csv": HEADER + bodies.join("") });
  mkdirSync(sandbox.resolvePath("parts"));
  sandbox.writeFile("parts/_SUCCESS", "");
  bodies.forEach((body, part) => sandbox.writeFile(`parts/part-${part}.csv`, HEADER + body));
  return sandbox;
}

const FIT_FLAGS = ["--response", "y", "--ignore", "comment"];

test("a directory gives the fit and the predictions of the concatenated file", () => {
  const sandbox = createPartsSandbox(11, 8);
  const expected = sandbox.runJson("fit", "whole.csv", ...FIT_FLAGS, "--save", "model.json");
  expect(sandbox.runJson("fit", "parts/", ...FIT_FLAGS).coefficients).toEqual(expected.coefficients);
  expect(sandbox.run("predict", "model.json", "parts")).toMatchObject({
    status: 0,
    stdout: sandbox.run("predict", "model.json", "whole.csv").stdout,
  });
});

test("an output cannot overwrite a part, and a subdirectory is not skipped", () => {
  const sandbox = createPartsSandbox(2, 8);
  expect(sandbox.getInputError("fit", "parts", ...FIT_FLAGS, "--path", "parts/part-1.csv")).toContain(
    "would be overwritten",
  );
  mkdirSync(sandbox.resolvePath("parts/older"));
  expect(sandbox.getInputError("fit", "parts", ...FIT_FLAGS)).toContain("parts/older is neither");
});

test("a streamed directory has one result for any number of threads, and the errors of a sequential read", () => {
  // The first 5 parts exceed the 12 million cells that are kept in memory, and each later part is one segment.
  const [partCount, rowCount, columnCount] = [8, 42_000, 60];
  const header = `${Array.from({ length: columnCount }, (_, column) => `x${column}`).join()},site,y,comment\n`;
  const random = randomStream(1, "parts");
  const distinctRows = Array.from({ length: 5003 }, () =>
    Array.from({ length: columnCount }, () => Math.floor(10 * random.uniform())),
  );
  const prefixes = distinctRows.map((values) => values.join());
  const formatRow = (row: number) => {
    const index = row % prefixes.length;
    const site = row > 300_000 ? "new" : "abc"[row % 3];
    const response = row % 1000 === 0 ? "" : (distinctRows[index][0] + Math.sin(row * row)).toFixed(3);
    return `${prefixes[index]},${site},${response},${"x".repeat(75)}\n`;
  };
  const bodies = Array.from({ length: partCount }, (_, part) =>
    Array.from({ length: rowCount }, (__, row) => formatRow(part * rowCount + row)).join(""),
  );
  const sandbox = createSandbox({ "whole.csv": header + bodies.join("") });
  mkdirSync(sandbox.resolvePath("parts"));
  bodies.forEach((body, part) => sandbox.writeFile(`parts/part-${part}.csv`, header + body));

  const flags = [...FIT_FLAGS, "--missing", "drop"];
  const actual = sandbox.runJson("fit", "parts", ...flags, "--threads", 3);
  expect(sandbox.runJson("fit", "parts", ...flags, "--threads", 1)).toEqual(actual);
  const expected = sandbox.runJson("fit", "whole.csv", ...flags);
  expect(actual).toMatchObject({ rows: expected.rows, streamed: true, lambda: expect.closeTo(expected.lambda, 12) });
  expect(Object.values(actual.coefficients)).toEqual(
    Object.values(expected.coefficients).map((value) => expect.closeTo(value, 10)),
  );

  sandbox.writeFile("parts/part-6.csv", `${header}${formatRow(1)}abc${formatRow(2)}${bodies[6]}`);
  expect(sandbox.getInputError("fit", "parts", ...flags, "--threads", 2)).toContain('parts/part-6.csv, line 3: "x0"');
});
