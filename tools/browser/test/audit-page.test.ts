import { mkdirSync, utimesSync } from "node:fs";
import { expect, test } from "vitest";
import { createSandbox } from "../../../apps/cli/test/sandbox.js";
import type { Page } from "../dist/index.js";
import {
  AUDIT_PATH,
  auditText,
  chooseFile,
  clickButton,
  downloadText,
  dropFile,
  fillForm,
  submitForm,
  waitUntilIdle,
} from "./audit-page.js";
import { PHONE_WIDTH, useBrowser, useSite } from "./browser.js";
import { createCsv, createStudyRows, formatRows, MARKUP_NAME } from "./tables.js";

const openPage = useBrowser();
const resolveUrl = useSite();

const openAuditPage = (width?: number) => openPage(resolveUrl(AUDIT_PATH), width);
const getReportText = (page: Page) => page.locator("#audit .tightfit").innerText();
const getCommand = (page: Page) => page.locator("#audit .command").innerText();
const getAlertText = (page: Page) => page.locator("[role=alert] p").innerText();

test("a column name stays text, and the file never leaves the browser", async () => {
  const { page, requests } = await openAuditPage();
  await auditText(page, createCsv(120, 10));
  expect(await getReportText(page)).toContain(MARKUP_NAME);
  expect(await page.locator(".playground :is(script, img)").count()).toBe(0);
  const isOwnFile = ({ method, url }: (typeof requests)[number]) =>
    method === "GET" && url.startsWith(resolveUrl("")) && !url.includes("?");
  expect(requests.filter((request) => !isOwnFile(request))).toEqual([]);
});

test("on a phone an error is in view, has the command line's text, and its remedy is a button", async () => {
  const text = createCsv(40, 4).replace(/\n[^,]*/, "\n");
  const expected = createSandbox({ "data.csv": text }).getInputError("audit", "data.csv", "--response", "y");
  const { page } = await openAuditPage(PHONE_WIDTH);
  await auditText(page, text);
  expect(expected).toContain(`error: ${await getAlertText(page)} Use --missing drop`);
  const { y, height } = (await page.getByRole("alert").boundingBox())!;
  expect([y >= 0, y + height <= page.viewportSize()!.height]).toEqual([true, true]);

  await clickButton(page, "Apply --missing drop");
  expect(await getReportText(page)).toContain("1 row dropped");
  expect(await page.inputValue("#audit [name=missing]")).toBe("drop");
  expect(await page.getByRole("alert").count()).toBe(0);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE_WIDTH);
});

test("a remedy without a value moves the focus to its field", async () => {
  const { page } = await openAuditPage();
  await dropFile(page, "data.csv", createCsv(20, 3));
  await submitForm(page);
  await clickButton(page, "Set --response");
  expect(await page.locator(":focus").getAttribute("name")).toBe("response");
});

test("the remedy of a finding is a button that sets its option and repeats the audit", async () => {
  const { page } = await openAuditPage();
  await auditText(page, formatRows(createStudyRows()));
  await clickButton(page, /Apply --formula/);
  expect(await getCommand(page)).toMatch(/--formula '.*\(a/);
  expect(await page.inputValue("[name=formula]")).toContain("y ~");
  expect(await page.getByRole("alert").count()).toBe(0);
});

test("a column with a comma in its name can be left out, and restored", async () => {
  const { page } = await openAuditPage();
  await auditText(page, createCsv(40, 4).replace("x2", '"weight, kg"'), { ignore: "weight, kg" });
  expect(await getCommand(page)).toBe("tightfit audit data.csv --response y --ignore 'weight, kg'");
  expect(await getReportText(page)).not.toContain("weight, kg");
  await clickButton(page, "Remove weight, kg");
  await submitForm(page);
  expect(await getReportText(page)).toContain("weight, kg");
});

test("typing an encoding and running at once keeps the response list, and so does an invalid encoding", async () => {
  const { page } = await openAuditPage();
  await dropFile(page, "data.csv", createCsv(40, 4));
  await fillForm(page, { response: "y", encoding: "no-such-encoding" });
  expect(await getAlertText(page)).toContain("no-such-encoding");
  await page.fill("[name=encoding]", "windows-1252");
  await submitForm(page);
  expect(await getCommand(page)).toContain("--response y --encoding windows-1252");
  expect(await page.locator("[name=response] option").count()).toBe(6);
});

test("a result is marked as out of date while the options differ from those that produced it", async () => {
  const { page } = await openAuditPage();
  await auditText(page, createCsv(40, 4));
  const getState = async () => ({
    warningCount: await page.getByText("out of date").count(),
    saveButtonCount: await page.getByRole("button", { name: "Save the model" }).count(),
  });
  await fillForm(page, { lambda: 0.5 });
  expect(await getState()).toEqual({ warningCount: 1, saveButtonCount: 0 });
  await fillForm(page, { lambda: "" });
  expect(await getState()).toEqual({ warningCount: 0, saveButtonCount: 1 });
});

test("Back restores the file, the options and the result", async () => {
  const { page } = await openAuditPage();
  await auditText(page, createCsv(40, 4));
  const report = await getReportText(page);
  await page.getByRole("link", { name: "tightfit" }).click();
  await page.getByRole("link", { name: "Get started" }).waitFor();
  await page.goBack();
  expect(await getReportText(page)).toBe(report);
  expect(await page.inputValue("[name=response]")).toBe("y");
});

test("a file that changed on disk gets a message, and choosing it again keeps the options", async () => {
  const sandbox = createSandbox({ "data.csv": createCsv(40, 4) });
  const path = sandbox.resolvePath("data.csv");
  const { page } = await openAuditPage();
  await chooseFile(page, path);
  await fillForm(page, { response: "y" });
  sandbox.writeFile("data.csv", createCsv(50, 4));
  utimesSync(path, 1, 1);
  await submitForm(page);
  expect(await getAlertText(page)).toContain("data.csv has changed or moved");
  await chooseFile(page, path);
  await submitForm(page);
  expect(await getReportText(page)).toMatch(/Rows\s+50/);
});

test("a dropped directory gets a message", async () => {
  const directory = createSandbox().resolvePath("tables");
  mkdirSync(directory);
  const { page } = await openAuditPage();
  const { x, y } = (await page.locator(".drop").boundingBox())!;
  const client = await page.context().newCDPSession(page);
  const data = { items: [], files: [directory], dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"] as const) {
    await client.send("Input.dispatchDragEvent", { type, x: x + 20, y: y + 20, data });
  }
  expect(await getAlertText(page)).toBe("tables is a directory. Drop one table from inside it.");
});

test("a worker that cannot load gets a message, and the next attempt works", async () => {
  const { page, errors } = await openAuditPage();
  await page.locator(".drop").waitFor();
  await page.context().route(/worker.*\.js/, (route) => route.abort());
  await dropFile(page, "data.csv", createCsv(40, 4));
  expect(await getAlertText(page)).toContain("The background worker did not load");
  errors.length = 0;
  await page.context().unrouteAll();
  await auditText(page, createCsv(40, 4));
  expect(await getReportText(page)).toMatch(/Rows\s+40/);
});

test("a long run shows its progress, Cancel stops its workers, and the next run works", async () => {
  const { page } = await openAuditPage();
  await dropFile(page, "data.csv", createCsv(400, 1500));
  const idleWorkerCount = page.workers().length;
  await fillForm(page, { response: "y", folds: 400 });
  await clickButton(page, "Run the audit");
  await page.waitForSelector("progress[value]");
  await clickButton(page, "Cancel");
  expect(await page.getByRole("status").innerText()).toBe("Cancelled.");
  await expect.poll(() => page.workers().length, { timeout: 20_000 }).toBe(idleWorkerCount);
  expect(await page.locator(".verdict").count()).toBe(0);

  await auditText(page, createCsv(50, 4), { folds: "" });
  expect(await getReportText(page)).toMatch(/Rows\s+50/);
});

test("the saved model and a second file give the command line's predictions and evaluation", async () => {
  const rows = createStudyRows();
  const sandbox = createSandbox({ "new.csv": formatRows(rows.slice(0, 20).map((row) => row.slice(0, -1))) });
  const { page } = await openAuditPage();
  await auditText(page, formatRows(rows), { lambda: 0.1 });
  sandbox.writeFile("model.json", await downloadText(page, "Save the model"));
  await chooseFile(page, sandbox.resolvePath("new.csv"), "#predict");
  await fillForm(page, { interval: 0.9, id: "size" }, "#predict");
  await submitForm(page, "#predict");
  const { stdout } = sandbox.run("predict", "model.json", "new.csv", "--interval", 0.9, "--id", "size");
  expect(stdout).toMatch(/^size,prediction,lower,upper\n/);
  expect(await downloadText(page, "Download the predictions")).toBe(stdout);

  sandbox.writeFile("new.csv", formatRows(rows.slice(0, 20)));
  await chooseFile(page, sandbox.resolvePath("new.csv"), "#predict");
  await clickButton(page, "Evaluate");
  const summary = sandbox.run("evaluate", "model.json", "new.csv").stdout.replace(/\s+/g, " ");
  expect(summary).toContain(await page.locator("#predict .verdict").innerText());

  await submitForm(page);
  await waitUntilIdle(page, "#predict");
  expect(await page.locator("#predict .result").count()).toBe(0);
});
