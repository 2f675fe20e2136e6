import { fit, simulateHouseSales } from "@tightfit/regression";
import { expect, test } from "vitest";
import { fitFigures, toHtml } from "../dist/html/index.js";
import { fitReport, toText } from "../dist/index.js";

const sales = simulateHouseSales(600);
const options = { response: "price", ignore: ["id"], missing: "indicator" } as const;

test("an expanded model is shown as one curve for each column, and never by its pieces", async () => {
  const result = await fit(sales, { ...options, expand: true });
  const text = toText(fitReport(result));
  expect(text).toMatch(/built +\S+ +\+\S+ at 1900, -\S+ at 19\d\d, \+\S+ at 2020/);
  expect(text).toMatch(/ × .* interaction/);
  const page = toHtml(fitReport(result), fitFigures(result));
  expect(page.match(/<h3>Effect of built</g)).toHaveLength(1);
  expect(page).not.toMatch(/clamp|NaN/);
});

test("each indicator has its number of rows", async () => {
  const rowCount = sales.filter(({ district }) => district === "Centre").length;
  expect(toText(fitReport(await fit(sales, options)))).toMatch(
    new RegExp(`district=Centre +\\S+ +\\S+ +${rowCount}\\n`),
  );
});
