import { audit, constants, demo, demoStudy, fit, plan } from "@tightfit/regression";
import { expect, test } from "vitest";
import { reportFragment, toHtml } from "../dist/html/index.js";
import { auditReport, constantsReport, demoReport, fitReport, planReport, toText } from "../dist/index.js";

const { table, response } = demoStudy();
const options = { response, lambda: 0.1 };

test.each([
  ["fit", () => fit(table, options), fitReport],
  ["audit", () => audit(table, options), auditReport],
  ["demo", () => demo({ lambda: 0.1 }), demoReport],
  ["plan", () => plan(table, { ...options, sigma: 1, sparsity: 1, size: 1, draws: 10 }), planReport],
  ["constants", () => constants(table, { response, support: ["soil_ph"] }), constantsReport],
])("each note of %s appears once in the text and in the HTML, without the directory", async (_, run, createReport) => {
  const path = "/private/$&.csv";
  const report = createReport({ ...(await run()), table: path, notes: [`Column <a> of ${path} is excluded.`] });
  expect(toText(report).split("Note: Column <a> of $&.csv is excluded.")).toHaveLength(2);
  for (const markup of [toHtml(report), reportFragment(report)]) {
    expect(markup.split("Column &lt;a&gt; of $&amp;.csv is excluded.")).toHaveLength(2);
  }
});
