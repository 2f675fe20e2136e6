// Playwright needs its own patched build of Firefox, so these tests drive the installed one with Puppeteer.
import { launch, type Browser, type Page } from "puppeteer-core";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import which from "which";
import { createSandbox } from "../../../apps/cli/test/sandbox.js";
import { AUDIT_PATH } from "./audit-page.js";
import { useSite } from "./browser.js";
import { findLabelDefects } from "./labels.js";
import { createCsv } from "./tables.js";

const resolveUrl = useSite();
let browser: Browser;
beforeAll(async () => {
  const executablePath = await which(process.env.FIREFOX ?? "firefox-esr");
  browser = await launch({ browser: "firefox", executablePath, timeout: 60_000 });
}, 90_000);
afterAll(() => browser.close());

async function openPage(path: string) {
  const page = await browser.newPage();
  const errors: unknown[] = [];
  page.on("pageerror", (error) => errors.push(error));
  onTestFinished(() => expect(errors).toEqual([]));
  await page.goto(resolveUrl(path));
  return page;
}

/** Waits for the verdict or the error inside `container`, and returns its text. */
async function getOutcomeText(page: Page, container: string) {
  const element = await page.waitForSelector(`${container} :is(.verdict, [role=alert])`);
  return element!.evaluate(({ textContent }) => textContent);
}

test("in Firefox, the explorer redraws after the penalty changes", async () => {
  const page = await openPage("playground/explore.html?rows=30&columns=40");
  const initialText = await getOutcomeText(page, "[aria-busy=false]");
  await page.select("[name=penalty]", "slope");
  expect(await getOutcomeText(page, "[aria-busy=false]")).not.toBe(initialText);
  expect(await page.$$("figure svg")).toHaveLength(4);
  expect(await findLabelDefects(page)).toEqual([]);
});

test("in Firefox, the audit page gives the command's verdict, and predicts", async () => {
  const sandbox = createSandbox({ "data.csv": createCsv(60, 5) });
  const { stdout } = sandbox.run("audit", "data.csv", "--response", "y");
  const page = await openPage(AUDIT_PATH);
  const chooseFile = async (form: string) => {
    const input = await page.waitForSelector(`${form} input[type=file]`);
    await input!.uploadFile(sandbox.resolvePath("data.csv"));
    await page.waitForSelector(`${form} option[value=y]`);
  };
  await chooseFile("#audit");
  await page.select("[name=response]", "y");
  await page.locator("#audit button.primary").click();
  expect(stdout.replace(/\s+/g, " ")).toContain(await getOutcomeText(page, "#audit"));
  expect(await findLabelDefects(page)).toEqual([]);

  await chooseFile("#predict");
  await page.locator("#predict button.primary").click();
  expect(await getOutcomeText(page, "#predict")).toContain("60 rows");
});
