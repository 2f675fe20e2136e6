import type { Demo } from "@tightfit/regression";
import { blocks, facts, heading, paragraph, type Report } from "../document.js";
import { formatList, formatNumber, formatPlural } from "../numbers.js";
import { auditReport } from "./audit.js";

/** Creates the report for a result of `demo`: the audit's report, followed by the true error. */
export function demoReport(demo: Demo): Report {
  const { estimate, truth, rows: rowCount, columns, coefficients } = demo;
  const audit = auditReport(demo);
  const isCovered = estimate.lower <= truth.error && truth.error <= estimate.upper;
  const actual = formatNumber(truth.error, 3);
  const trueSupport = Object.keys(truth.effects);
  const recoveredColumns = trueSupport.filter((name) => coefficients[name] !== 0);
  return {
    title: "Demo: wheat yields from a simulated study",
    verdict: {
      tone: !isCovered || audit.verdict.tone === "caution" ? "caution" : "good",
      text: `${audit.verdict.text} The true error is ${actual}, ${isCovered ? "inside" : "outside"} the interval.`,
    },
    notes: audit.notes,
    blocks: blocks(
      paragraph(
        `The table has yields, in tonnes a hectare, and ${formatPlural(columns.length, "measurement")} of weather, soil and ` +
          `farming for ${formatPlural(rowCount, "field")}. It was simulated, so the truth is known, but the audit saw only the table.`,
      ),
      audit.blocks,
      heading("The truth"),
      facts([
        { label: "True error", value: actual },
        { label: "True noise level", value: formatNumber(truth.sigma) },
        {
          label: "Columns that matter",
          value: formatList(trueSupport),
          detail: `the fit kept ${recoveredColumns.length} of the ${trueSupport.length}`,
        },
      ]),
      paragraph("Now try your own table: tightfit audit data.csv --response NAME"),
    ),
  };
}
