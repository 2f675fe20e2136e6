import { spawnSync } from "node:child_process";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { createSandbox, MAIN_PATH } from "./sandbox.js";

const rows = Array.from({ length: 24 }, (_, i) => {
  const [dose, age, west] = [i % 7, 30 + ((i * 11) % 13), i % 3 === 0];
  return [`=p${i}`, dose, age, west ? "west" : "east", 2 * dose + 3 * +west + ((i * 5) % 4) / 4];
});
const trial = `id,dose,age,site,y\n${rows.join("\n")}\n`;
const FIT = ["fit", "trial.csv", "--response", "y", "--ignore", "id"];

test("fit prints a summary, and saves a model and a path", () => {
  const sandbox = createSandbox({ "trial.csv": trial });
  const { stdout } = sandbox.run(...FIT, "--save", "model.json", "--path", "path.csv");
  expect(stdout).toMatch(/Cross-validated RMSE.*estimate/);
  expect(stdout).toMatch(/dose[^]*site=west/);
  const [header, firstRow] = sandbox.readFile("path.csv").split("\n");
  expect(header).toBe("lambda,meanSquaredError,standardError,nonZeros,intercept,dose,age,site=west");
  expect(firstRow).toMatch(/,0,0,0$/);

  const predicted = sandbox.run("predict", "model.json", "trial.csv", "--id", "id", "--interval", "0.9");
  const lines = predicted.stdout
    .trimEnd()
    .split("\n")
    .map((line) => line.split(","));
  expect(lines.map(([id]) => id)).toEqual(["id", ...rows.map(([id]) => `'${id}`)]);
  expect(lines[0]).toEqual(["id", "prediction", "lower", "upper"]);
  lines.slice(1).forEach(([, value], i) => expect(Math.abs(Number(value) - Number(rows[i][4]))).toBeLessThan(0.6));
  expect(predicted.stderr).toContain("an estimate");
});

test("gzip on standard input gives the same fit as the file", () => {
  const sandbox = createSandbox({ "trial.csv": trial });
  const piped = spawnSync(process.execPath, [MAIN_PATH, "fit", "-", ...FIT.slice(2), "--json"], {
    input: gzipSync(trial),
  });
  expect({ ...JSON.parse(String(piped.stdout)), table: "trial.csv" }).toEqual(sandbox.runJson(...FIT));
});

test("a sparse matrix takes its response, and the penalty its spec, from other files", () => {
  const sandbox = createSandbox({
    "x.mtx": "%%MatrixMarket matrix coordinate real general\n3 2 2\n1 1 2\n2 2 4\n",
    "y.csv": "4\n12\n0\n",
    "box.json": '{"kind": "box", "upper": {"x2": 1}}',
  });
  const fit = sandbox.runJson("fit", "x.mtx", "--response-file", "y.csv", "--penalty", "box.json", "--no-intercept");
  expect(fit).toMatchObject({ lambda: null, coefficients: { x1: expect.closeTo(2, 12), x2: expect.closeTo(1, 12) } });
});

test.each([
  [["fit", "trail.csv", "--response", "y"], /trail\.csv: no such file/],
  [["fit", "trial.csv", "--response", "y"], /"id" looks like an identifier.*--ignore id/s],
  [[...FIT, "--weights", "aeg"], /no column "aeg"\. Did you mean "age"/],
  [[...FIT, "--folds", "30"], /24 usable rows, too few for 30 folds/],
  [[...FIT, "--penalty-factor", "age"], /age=0/],
  [
    FIT.with(1, "missing.csv"),
    /missing\.csv, line 3: "dose" is missing \(1 row in all\)\. Use --missing drop or --missing mean/,
  ],
])("%j is rejected, and the saved model is unchanged", (args, message) => {
  const sandbox = createSandbox({
    "trial.csv": trial,
    "missing.csv": trial.replace("=p1,1,", "=p1,NA,"),
    "model.json": "old",
  });
  expect(sandbox.getInputError(...args, "--save", "model.json")).toMatch(message);
  expect(sandbox.readFile("model.json")).toBe("old");
});

test("predict prints nothing if a row is invalid, and a model fitted at one lambda gives intervals", () => {
  const sandbox = createSandbox({ "trial.csv": trial, "new.csv": "site,age,dose\nwest,30,1\nnorth,30,1\n" });
  sandbox.run(...FIT, "--lambda", "0.1", "--save", "model.json");
  expect(sandbox.getInputError("predict", "model.json", "new.csv", "--interval", "0.8")).toContain(
    'line 3: "site" has the new value "north"',
  );
});

test("a response file is read with the table's missing values, and its text is rejected with its line", () => {
  const sandbox = createSandbox({
    "x.csv": "x\n1\n2\n3\n4\n5\n",
    "y.csv": "y\n2\n-999\n\n8\n10\n\n",
    "text.csv": "y\n2\n4\nsix\n8\n10\n",
  });
  const flags = ["--lambda", 0, "--missing", "drop", "--missing-value", -999];
  expect(sandbox.runJson("fit", "x.csv", "--response-file", "y.csv", ...flags)).toMatchObject({
    droppedRows: 2,
    coefficients: { x: expect.closeTo(2, 9) },
  });
  expect(sandbox.getInputError("fit", "x.csv", "--response-file", "text.csv")).toMatch(/text\.csv, line 4.*"six"/);
});

test("several problems in a table are printed on separate lines", () => {
  const sandbox = createSandbox({ "trial.csv": trial.replace("=p1,1,", "=p1,NA,") });
  expect(sandbox.getInputError("fit", "trial.csv", "--response", "y")).toMatch(/2 problems:\n- .*\n- /);
});
