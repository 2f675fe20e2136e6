import { audit, demoStudy, fit } from "@tightfit/regression";
import { parseHTML } from "linkedom";
import { expect, test } from "vitest";
import { auditFigures, fitFigures, reportFragment, toHtml, type Figure } from "../dist/html/index.js";
import { fitReport, toText } from "../dist/index.js";
import { note } from "../dist/internal.js";
import { createRepeatedTextReport } from "./fixtures.js";

const EMPTY_REPORT = { title: "", verdict: { tone: "neutral", text: "" }, blocks: [] } as const;
const renderFigure = (figure: Figure) => toHtml({ ...EMPTY_REPORT, blocks: [] }, [figure]);
const createSequence = (length: number, frequency: number) =>
  Array.from({ length }, (_, i) => Math.sin(frequency * (i + 1) ** 2));

test("toHtml escapes every string in a report and its figures", () => {
  const name = `<b a="'>&lt;`;
  const points = [{ x: 0, y: 0 }];
  const page = toHtml(createRepeatedTextReport(name), [
    {
      title: "Plot",
      reading: name,
      x: { label: name },
      y: { label: name, categories: [name] },
      layers: [{ kind: "line", points, colour: "blue", name, endLabel: name }],
    },
  ]);
  expect(page).not.toContain("<b ");
  expect(page.match(/&lt;b a=.{1,12}&gt;&amp;lt;/g)).toHaveLength(22);
});

test("a statement with a probability is drawn solid, and an estimate dashed", () => {
  const ranges = [0, 1].map((x) => ({ x, lower: 0, upper: 1 }));
  const renderBand = (basis: string) => {
    const layers = [{ kind: "band", ranges, colour: "blue", name: "band", basis, level: 0.95 }];
    return renderFigure({ title: "", reading: "", x: { label: "" }, y: { label: "" }, layers });
  };
  expect(renderBand("probability")).not.toContain("stroke-dasharray");
  expect(renderBand("probability")).toContain(">95% probability<");
  expect(renderBand("estimate")).toContain("stroke-dasharray");
  expect(renderBand("estimate")).not.toContain("% probability");
});

test("the HTML is under 2 MB for extreme row, column and lambda counts and name lengths", async () => {
  const small = await fit(demoStudy().table, { response: "yield" });
  const names = Array.from({ length: 5000 }, (_, j) => `${j}${'"'.repeat(5000)}`);
  const lambdas = Array.from({ length: 3000 }, (_, k) => 0.999 ** k);
  const coefficients = Float64Array.from(createSequence(lambdas.length, 1));
  const huge = {
    ...small,
    rows: 1e8,
    response: names[0],
    kept: names.map((name) => ({ name, coefficient: Math.PI, standardized: Math.E })),
    path: { ...small.path!, lambdas, columns: names.map((name) => ({ name, deviation: 1, coefficients })) },
    residualSample: { fitted: createSequence(2000, 2), residuals: createSequence(2000, 3) },
  };
  expect(new Blob([toHtml(fitReport(huge), fitFigures(huge))]).size).toBeLessThan(2e6);
});

test.each([
  ["a constant response", createSequence(30, 1).fill(5), {}],
  ["a small variance and a large mean", createSequence(30, 1).map((value) => 1e9 + value / 1000), {}],
  ["a response near 1e-20", createSequence(30, 1).map((value) => value * 1e-20), {}],
  ["a lambda list that contains 0", createSequence(30, 1), { lambda: [1, 0.1, 0] }],
  ["constraints alone", createSequence(30, 1), { penalty: "nonnegative" }],
])("the plots of %s have finite coordinates and distinct ticks", async (_, y, options) => {
  const result = await audit(
    { a: createSequence(30, 2), b: createSequence(30, 3), y },
    { response: "y", diagnostics: true, ...options },
  );
  const page = toHtml({ ...EMPTY_REPORT, blocks: [] }, auditFigures(result));
  expect(page).not.toMatch(/NaN|Infinity|undefined/);
  const axes = page.match(/aria-label="[xy]-axis tick label".*?<\/g>/g)!;
  expect(axes).toHaveLength(2 * page.match(/<svg/g)!.length);
  for (const axis of axes) {
    const ticks = axis.match(/(?<=<text[^>]*>)[^<]+/g)!;
    expect([...new Set(ticks)]).toEqual(ticks);
  }
});

test("a fit's report has the error, the effects and the diagnostics in that order, each with its plots", async () => {
  const result = await fit(demoStudy().table, { response: "yield" });
  const headings = [...toHtml(fitReport(result), fitFigures(result)).matchAll(/<h[23]>(.*?)</g)].map(
    ([, text]) => text,
  );
  expect(headings.slice(0, 6)).toEqual([
    "Prediction error",
    "Cross-validation",
    "Effects",
    "The columns that matter most",
    "Diagnostics",
    "Coefficient paths",
  ]);
});

test("remedies are flags in a terminal and in a file, and buttons on request", () => {
  const remedies = [{ option: "ignore", value: `a, "b"` }, { option: "sigma" }];
  const report = { ...EMPTY_REPORT, blocks: [note("A finding.", "caution", { remedies })] };
  expect(toText(report)).toContain(`Use --ignore 'a, "b"' or --sigma.`);
  expect(toHtml(report)).toContain(" or <code>--sigma</code>");
  const { document } = parseHTML(reportFragment(report, [], { remedyButtons: true }));
  const buttonRemedies = Array.from(document.querySelectorAll("button"), ({ dataset }) => JSON.parse(dataset.remedies));
  expect(buttonRemedies).toEqual(remedies.map((remedy) => [remedy]));
});

test("ticks in the millions are compact", () => {
  const points = [0, 12e6].map((x) => ({ x, y: x }));
  const layers = [{ kind: "line", points, colour: "blue" }];
  expect(renderFigure({ title: "", reading: "", x: { label: "" }, y: { label: "" }, layers })).toContain(">10M<");
});
