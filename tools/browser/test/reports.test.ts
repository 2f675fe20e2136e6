import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { createSandbox } from "../../../apps/cli/test/sandbox.js";
import { findLabelDefects } from "./labels.js";
import { createCsv, createNamedCsv, MARKUP_NAME } from "./tables.js";
import { DESKTOP_WIDTH, PHONE_WIDTH, useBrowser } from "./browser.js";

const PROBLEM = {
  design: [
    [1, 0],
    [1, 1],
    [0, 2],
  ],
  target: [1, 0],
  noise: [0.5, -1, 2],
  penalty: { kind: "l1", weight: 1 },
};
const openPage = useBrowser();

test.each([
  { command: "fit data.csv --response y", plotCount: 5, showsNames: true },
  { command: "audit data.csv --response y", plotCount: 7, showsNames: true },
  { command: "demo", plotCount: 7, showsNames: false },
  { command: "plan data.csv --ignore y --sigma 1 --sparsity 3 --size 1 --draws 50", plotCount: 2, showsNames: false },
  { command: "denoise data.csv --response y", plotCount: 3, showsNames: false },
  { command: "curve problem.json", plotCount: 3, showsNames: false },
  { command: "constants data.csv --ignore y --support x2,x3 --sparsity 2 --seconds 1", plotCount: 3, showsNames: true },
])(
  "the report of `$command` opens at phone width, offline, with its verdict first",
  async ({ command, plotCount, showsNames }) => {
    const sandbox = createSandbox({ "data.csv": createCsv(80, 8), "problem.json": JSON.stringify(PROBLEM) });
    sandbox.runJson(...command.split(" "), "--report", "report.html");
    const url = pathToFileURL(sandbox.resolvePath("report.html")).href;
    const { page, requests } = await openPage(url, PHONE_WIDTH);

    expect(requests).toEqual([{ method: "GET", url }]);
    expect(await page.locator("main > h1:first-child + .verdict").count()).toBe(1);
    expect(await page.locator("figure svg").count()).toBe(plotCount);
    expect(
      await page
        .locator("figure:has([aria-label='x-axis label']):has([aria-label='y-axis label']):has(figcaption)")
        .count(),
    ).toBe(plotCount);
    expect(await page.locator("script, img").count()).toBe(0);
    if (showsNames) expect(await page.locator("main").textContent()).toContain(MARKUP_NAME.slice(0, 12));
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE_WIDTH);
    expect(await findLabelDefects(page)).toEqual([]);
  },
);

const LONG_NAMES = ["mother", "father"].flatMap((parent) =>
  ["bachelor", "master", "doctorate"].map((level) => `highest_education_level_of_${parent}_is_${level}_or_equivalent`),
);
const CAPITAL_NAMES = ["MINIMUM", "MAXIMUM", "MEAN"].flatMap((statistic) => [
  `WWW_MEGAWATT_HOURS_${statistic}_WEEKDAY_MORNING`,
  `${statistic}_HOMEOWNER_WAGE`,
]);
const JAPANESE_NAMES = ["東京都", "大阪府", "北海道"].flatMap((region) => [
  `一世帯当たりの年間消費支出の平均額・${region}`,
  `${region}の人口密度`,
]);

test.each([
  { kind: "long", names: LONG_NAMES, scale: 1e6 },
  { kind: "capital", names: CAPITAL_NAMES, scale: 3e10 },
  { kind: "Japanese", names: JAPANESE_NAMES, scale: 2e-5 },
])(
  "no plot label is repeated, overlapped or clipped with $kind names and a scale of $scale",
  async ({ names, scale }) => {
    const sandbox = createSandbox({ "data.csv": createNamedCsv(names, scale) });
    for (const command of [
      "audit data.csv --response y",
      "fit data.csv --response y --expand --save model.json",
      "evaluate model.json data.csv",
      "constants data.csv --ignore y --sparsity 3 --seconds 1",
      `plan data.csv --ignore y --sigma ${scale} --sparsity 2 --size ${scale} --draws 30 --rows 40,400`,
    ]) {
      sandbox.runJson(...command.split(" "), "--report", "report.html");
      const { page } = await openPage(pathToFileURL(sandbox.resolvePath("report.html")).href);
      for (const width of [DESKTOP_WIDTH, PHONE_WIDTH]) {
        await page.setViewportSize({ width, height: 800 });
        expect(await findLabelDefects(page)).toEqual([]);
        expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
      }
      if (!command.startsWith("audit")) continue;
      expect(await page.locator("svg text > title").allTextContents()).toEqual(expect.arrayContaining(names));
    }
  },
);

test("findLabelDefects detects each kind of defect", async () => {
  const { page } = await openPage("about:blank");
  const labels = [`x="0" y="20">a`, `x="50" y="20">a`, `x="2" y="22">b`, `x="98" y="50">wide`];
  const content = labels.map((label) => `<text ${label}</text>`).join("");
  await page.setContent(`<figure><svg aria-label="P" width="100" height="100" viewBox="0 0 100 100">${content}`);
  expect(await findLabelDefects(page)).toEqual(['P: "a" is repeated', 'P: "b" overlaps "a"', 'P: "wide" is clipped']);
});
