import { expect, test } from "vitest";
import { moveSlider, type Page } from "../dist/index.js";
import { PHONE_WIDTH, useBrowser, useSite } from "./browser.js";
import { findLabelDefects } from "./labels.js";

const openPage = useBrowser();
const resolveUrl = useSite();

const openExplorer = (query = "", width?: number) => openPage(resolveUrl(`playground/explore.html${query}`), width);
const getVerdict = (page: Page) => page.locator("section[aria-busy=false] .verdict").innerText();

test("a slider redraws the plots, and the URL restores the scene", async () => {
  const { page } = await openExplorer();
  const before = { verdict: await getVerdict(page), plot: await page.locator("figure svg").nth(1).innerHTML() };
  await moveSlider(page, "lambda", 0.3);
  expect(await getVerdict(page)).not.toBe(before.verdict);
  expect(await page.locator("figure svg").nth(1).innerHTML()).not.toBe(before.plot);

  const { page: reloadedPage } = await openPage(page.url());
  expect(await getVerdict(reloadedPage)).toBe(await getVerdict(page));
  expect(await reloadedPage.inputValue("[name=lambda]")).toBe("0.3");
});

test("the controls follow the URL after a click on the top bar, Back and Forward", async () => {
  const { page } = await openExplorer("?lambda=0.3&rows=20");
  const verdict = await getVerdict(page);
  const expectLambda = (value: string) => expect.poll(() => page.inputValue("[name=lambda]")).toBe(value);
  await page.getByRole("link", { name: "Explore the bounds" }).click();
  await expectLambda("1.5");
  await page.goBack();
  await expectLambda("0.3");
  expect(await getVerdict(page)).toBe(verdict);
  await page.goForward();
  await expectLambda("1.5");
});

test("under every penalty the error lies between the theorems' bounds, and the labels are legible", async () => {
  const { page } = await openExplorer("?rows=30&columns=40", PHONE_WIDTH);
  await getVerdict(page);
  const errors = new Set<number>();
  const penalties = await page.locator("[name=penalty] option").allInnerTexts();
  for (const label of penalties) {
    await page.selectOption("[name=penalty]", { label });
    const [error, lower, upper] = (await getVerdict(page)).match(/\d+(\.\d+)?(e-\d+)?/g)!.map(Number);
    expect([lower, error, upper].toSorted((a, b) => a - b)).toEqual([lower, error, upper]);
    expect(await findLabelDefects(page)).toEqual([]);
    errors.add(error);
  }
  expect(errors.size).toBe(penalties.length);
});

// apps/docs/test/explorer-sweep.test.ts checks the numbers at every position.
test("under every penalty, both ends of every slider give four plots with legible labels", async () => {
  const { page } = await openExplorer("?rows=20&columns=20&lambda=1");
  await getVerdict(page);
  const sliders = await page.$$eval("[type=range]", (inputs: HTMLInputElement[]) =>
    inputs.map(({ name, min, max, value }) => ({
      name,
      positions: [...new Set([min, max]).difference(new Set([value])), value],
    })),
  );
  for (const penalty of await page.locator("[name=penalty] option").allInnerTexts()) {
    await page.selectOption("[name=penalty]", { label: penalty });
    await getVerdict(page);
    for (const { name, positions } of sliders) {
      for (const position of positions) {
        await moveSlider(page, name, Number(position));
        const state = { plotCount: await page.locator("figure svg").count(), defects: await findLabelDefects(page) };
        expect({ penalty, name, position, ...state }).toEqual({ penalty, name, position, plotCount: 4, defects: [] });
      }
    }
  }
});

test("invalid query parameters are clamped to the sliders' ranges", async () => {
  const { page } = await openExplorer("?rows=1e9&columns=13&lambda=abc&penalty=toString");
  await getVerdict(page);
  const values = await Promise.all(
    ["rows", "columns", "lambda", "penalty"].map((name) => page.inputValue(`[name=${name}]`)),
  );
  expect(values).toEqual(["300", "10", "1.5", "lasso"]);
});

test("the dot of the chosen lambda is on or above the floor's line", async () => {
  const { page } = await openExplorer("?lambda=0.25&noise=0.1&signal=0");
  await getVerdict(page);
  const plot = page.locator("figure svg").first();
  const [x, y] = await plot.locator("circle").evaluate(({ cx, cy }) => [cx.baseVal.value, cy.baseVal.value]);
  const path = await plot.locator("g[stroke='var(--green)'] path").getAttribute("d");
  const vertices = [...path!.matchAll(/([\d.]+),([\d.]+)/g)].map((match) => match.slice(1).map(Number));
  const [, floorY] = vertices.find(([vertexX]) => Math.abs(vertexX - x) < 0.01)!;
  // The y axis of SVG points down.
  expect(y).toBeLessThanOrEqual(floorY + 0.01);
});

test("a heavy study shows a status, and a lighter one replaces it", async () => {
  const { page } = await openExplorer("?rows=300&columns=600&correlation=0.95&lambda=0.1&penalty=total-variation");
  expect(await page.getByRole("status").innerText()).toContain("300 × 600");
  await moveSlider(page, "rows", 10);
  expect(await getVerdict(page)).toMatch(/\d/);
});

test("on a touch screen, a vertical swipe over a slider leaves its value, and a horizontal one changes it", async () => {
  const { page } = await openExplorer("?rows=20&columns=20", PHONE_WIDTH);
  await getVerdict(page);
  const client = await page.context().newCDPSession(page);
  const slider = page.locator("[name=rows]");
  const swipe = async (stepX: number, stepY: number) => {
    await slider.scrollIntoViewIfNeeded();
    const { x, y, width, height } = (await slider.boundingBox())!;
    for (let step = 0; step <= 6; step++) {
      const touchPoints = [{ x: x + width / 2 + step * stepX, y: y + height / 2 + step * stepY }];
      await client.send("Input.dispatchTouchEvent", { type: step === 0 ? "touchStart" : "touchMove", touchPoints });
    }
    await client.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await getVerdict(page);
  };
  await swipe(0, -8);
  expect(await slider.inputValue()).toBe("20");
  expect(page.url()).toContain("rows=20&");
  await swipe(8, 0);
  expect(Number(await slider.inputValue())).toBeGreaterThan(150);
});
