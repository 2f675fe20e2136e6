import { existsSync } from "node:fs";
import { expect, test } from "vitest";
import { createSandbox } from "./sandbox.js";

const createCsv = (rowCount: number) =>
  `x,y\n${Array.from({ length: rowCount }, (_, i) => `${i},${i + Math.sin(i)}`).join("\n")}`;
const FIT = "fit data.csv --response y --lambda 0.1";

test("a reader that stops early ends the command quietly, and files are still saved", () => {
  const sandbox = createSandbox({ "data.csv": createCsv(20), "long.csv": createCsv(50_000) });
  expect(sandbox.runShell(`tightfit ${FIT} --save model.json | true`).status).toBe(0);
  const result = sandbox.runShell("tightfit predict model.json long.csv | head -1");
  expect(result).toMatchObject({ status: 0, stdout: "prediction\n", stderr: "" });
});

test.runIf(existsSync("/dev/full"))("a full disk under standard output is a message and status 1", () => {
  const sandbox = createSandbox({ "data.csv": createCsv(20) });
  const result = sandbox.runShell(`tightfit ${FIT} > /dev/full`);
  expect(result).toMatchObject({ status: 1, stderr: "error: no space left on device.\n" });
});

test("a report that does not fit on the disk is named, and the old one is kept", () => {
  const sandbox = createSandbox({ "data.csv": createCsv(20), "report.html": "old" });
  const result = sandbox.runShell(`ulimit -f 4; tightfit ${FIT} --report report.html`);
  expect(result).toMatchObject({ status: 1, stdout: "", stderr: "error: report.html: file too large.\n" });
  expect([sandbox.listFiles(), sandbox.readFile("report.html")]).toEqual([["data.csv", "report.html"], "old"]);
});

test("a mistyped file or command gets the nearest name", () => {
  const sandbox = createSandbox({ "data.csv": createCsv(20) });
  expect(sandbox.getInputError("fit", "dta.csv", "--response", "y")).toContain("Did you mean data.csv?");
  expect(sandbox.getInputError("adit")).toContain("Did you mean audit?");
});

test.each([
  ["standard input", "fit - --response y --path data.csv < data.csv"],
  ["/dev/stdin", "audit /dev/stdin --response y --report data.csv < data.csv"],
  ["a redirected response file", "fit other.csv --response-file - --response y --save data.csv < data.csv"],
  ["a symbolic link", "fit - --response y --save symbolic.csv < data.csv"],
  ["a hard link", "fit data.csv --response y --save hard.csv"],
  ["appended standard output", `${FIT} >> data.csv`],
  ["appended predictions", "predict model.json - < data.csv >> hard.csv"],
])("an output that is an input through %s is rejected", (_, commandLine) => {
  const sandbox = createSandbox({ "data.csv": createCsv(20), "other.csv": createCsv(20) });
  const result = sandbox.runShell(`ln -s data.csv symbolic.csv; ln data.csv hard.csv; tightfit ${commandLine}`);
  expect(result).toMatchObject({ status: 2, stderr: expect.stringContaining("an input") });
  expect(sandbox.readFile("data.csv")).toBe(createCsv(20));
});

test("an output that is also standard output is rejected, and unrelated redirections are accepted", () => {
  const sandbox = createSandbox({ "data.csv": createCsv(20) });
  expect(sandbox.runShell(`tightfit ${FIT} --save out.json > out.json`).stderr).toContain("also redirected");
  expect(sandbox.runShell("tightfit fit - --response y --path path.csv < data.csv > out.txt").status).toBe(0);
});

test.runIf(process.platform === "linux")("a small fit runs in 20 GiB of address space", () => {
  const sandbox = createSandbox({ "data.csv": createCsv(20) });
  const result = sandbox.runShell(`ulimit -v ${20 * 2 ** 20}; tightfit fit data.csv --response y --json`);
  expect(result).toMatchObject({ status: 0 });
  expect(JSON.parse(result.stdout).coefficients.x).toBeCloseTo(1, 1);
});

test.each([
  "fit --response y",
  "audit --response y --draws 20",
  "plan --response y --sigma 1 --sparsity 1 --size 1 --draws 20",
  "constants --response y --sparsity 1",
])("each note of `%s` is printed once, and is in the report", (commandLine) => {
  const lines = Array.from({ length: 30 }, (_, i) => [i % 7, 5, (i % 7) + Math.sin(i)].join());
  const sandbox = createSandbox({ "data.csv": ["Trial results", "", "x,constant,y", ...lines].join("\n") });
  const { stdout, stderr } = sandbox.run(
    ...commandLine.split(" "),
    sandbox.resolvePath("data.csv"),
    "--report",
    "r.html",
  );
  const notes = [...stderr.matchAll(/^note: (?!wrote)(.*)/gm)].map(([, note]) => note);
  expect(notes).not.toEqual([]);
  // Compare letters and digits only, because the layouts escape and wrap text. A report omits the directory.
  const normalize = (text) => text.replaceAll(sandbox.directory, "").replace(/&#?\w+;|\W/g, "");
  expect(sandbox.readFile("r.html")).not.toContain(sandbox.directory);
  for (const note of notes) {
    expect(normalize(sandbox.readFile("r.html"))).toContain(normalize(note));
    expect(normalize(stdout)).not.toContain(normalize(note));
  }
});
