import { expect, test } from "vitest";
import { createSandbox } from "./sandbox.js";

const collapseWhitespace = (text) => text.replace(/\s+/g, " ");

test("the demo shows the true error inside the interval, and its table gives the same audit", () => {
  const sandbox = createSandbox();
  const { stdout, status } = sandbox.run("demo", "--save-table", "wheat.csv");
  expect(status).toBe(0);
  expect(collapseWhitespace(stdout)).toMatch(/95% confidence interval .* inside the interval.*With 95% probability/);
  expect(sandbox.runJson("audit", "wheat.csv", "--response", "yield").error).toEqual(sandbox.runJson("demo").error);
});

test("a report, which may be shared, does not name the table's directory", () => {
  const sandbox = createSandbox();
  sandbox.run("demo", "--save-table", "wheat.csv");
  sandbox.run("audit", sandbox.resolvePath("wheat.csv"), "--response", "yield", "--report", "audit.html");
  expect(sandbox.readFile("audit.html")).toContain("<title>Audit of yield in wheat.csv</title>");
  expect(sandbox.readFile("audit.html")).not.toContain(sandbox.resolvePath(""));
});

test("a small lambda is called too small, with a remedy", () => {
  expect(collapseWhitespace(createSandbox().run("demo", "--lambda", "0.001").stdout)).toMatch(
    /Lambda is too small.*Use --lambda 0\.0/,
  );
});

test("a wide table without sigma gets an interval but no guarantee, and the remedy --sigma", () => {
  const sandbox = createSandbox();
  sandbox.run("demo", "--save-table", "wheat.csv");
  sandbox.writeFile("wide.csv", sandbox.readFile("wheat.csv").split("\n").slice(0, 31).join("\n"));
  const text = collapseWhitespace(sandbox.run("audit", "wide.csv", "--response", "yield", "--draws", "20").stdout);
  expect(text).toMatch(/95% confidence interval.*cannot show its own noise level.*--sigma/);
  expect(text).not.toContain("With 95% probability");
});

test("a failed check names the column and what to try", () => {
  const lines = Array.from({ length: 200 }, (_, i) =>
    [Math.sin(i * i), Math.sin(i * i) ** 2 + 0.1 * Math.cos(i ** 3)].join(),
  );
  const sandbox = createSandbox({ "curved.csv": ["dose,y", ...lines].join("\n") });
  expect(collapseWhitespace(sandbox.run("audit", "curved.csv", "--response", "y").stdout)).toMatch(
    /effect of dose is curved.*--formula 'y ~ \. \+ spline\(dose\)' or --expand/,
  );
});

test("a bad sigma or level is rejected", () => {
  const sandbox = createSandbox({ "data.csv": "x,y\n1,2\n2,3\n3,5\n" });
  expect(sandbox.getInputError("audit", "data.csv", "--response", "y", "--sigma", "0")).toMatch(/--sigma.*above 0/s);
  expect(sandbox.getInputError("audit", "data.csv", "--response", "y", "--level", "95")).toMatch(/such as 0.95/);
});
