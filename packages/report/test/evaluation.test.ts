import { evaluate, fit, simulateHouseSales } from "@tightfit/regression";
import { expect, test } from "vitest";
import { evaluationFigures, toHtml } from "../dist/html/index.js";
import { evaluationReport, toText } from "../dist/index.js";

const { model } = await fit(simulateHouseSales(400), { formula: "log(price) ~ log(area) + district" });
const sales = simulateHouseSales(300, 2);

test("each error of a transformed response names its scale", async () => {
  const report = evaluationReport(await evaluate(model, sales));
  expect(report.verdict.tone).toBe("good");
  expect(toText(report)).toMatch(/RMSE of price .*RMSE of log\(price\) .*Cross-validated RMSE of log\(price\)/s);
});

test("the verdict warns of a test error above the cross-validated one, and of low coverage", async () => {
  const shifted = sales.map((sale) => ({ ...sale, price: 1.5 * sale.price }));
  const { tone, text } = evaluationReport(await evaluate(model, shifted)).verdict;
  expect(tone).toBe("caution");
  expect(text).toMatch(/clearly above the cross-validated one.*90% intervals contain only/);
});

test("one row gives a report with finite plots", async () => {
  const result = await evaluate(model, sales.slice(0, 1));
  expect(toHtml(evaluationReport(result), evaluationFigures(result))).not.toMatch(/NaN|Infinity|undefined/);
});
