// Compares the audit page with the command line, for each field of the form.
import { createProgram } from "@tightfit/cli/program";
import { expect, test } from "vitest";
import writeXlsx from "write-excel-file/node";
import { createSandbox } from "../../../apps/cli/test/sandbox.js";
import { AUDIT_PATH, chooseFile, downloadText, dropFile, fillForm, submitForm } from "./audit-page.js";
import { useBrowser, useSite } from "./browser.js";
import { createCsv, createStudyRows, formatRows } from "./tables.js";

const openPage = useBrowser();
const resolveUrl = useSite();

const ROWS = createStudyRows();
const CSV = formatRows(ROWS);
const CSV_WITH_CODE = formatRows(ROWS.with(3, ROWS[3].with(0, -999)));
const EUROPEAN_CSV = formatRows(ROWS, ";").replaceAll(".", ",").replace("size", "größe");
const TRANSPOSED_CSV = formatRows(ROWS[0].map((_, j) => ROWS.map((row) => row[j])));
const WORKBOOK = await writeXlsx([
  { sheet: "First", data: ROWS.map((row) => row.slice(0, 2)) },
  { sheet: "Second", data: ROWS },
]).toBuffer();

/** The options of each case are set in their order, so those that determine the columns come first. */
const CASES = [
  { options: { response: "y", weights: "site", ignore: ["b", "size"], sigma: 1.5, level: 0.8, draws: 50, seed: 7 } },
  { options: { response: "y", categorical: ["site"], levels: ["size=small,medium,large"], penalty: "group" } },
  { options: { response: "y", l1Ratio: "0.5,1", penaltyFactor: ["a=0", "b=3"], nonnegative: true, select: "1se" } },
  { options: { response: "y", standardize: false, intercept: false, foldColumn: "site", tolerance: 1e-9 } },
  { options: { response: "y", relax: true, stream: true, folds: 4, lambda: "0.5,0.1" } },
  { options: { response: "y", expand: true, independentRows: true } },
  { options: { response: "y", cluster: "site", budget: false } },
  { options: { formula: "log(y) ~ spline(a) + b * size", timeOrdered: true } },
  { content: CSV_WITH_CODE, options: { response: "y", missingValue: ["-999", "NA"], missing: "drop" } },
  { content: CSV_WITH_CODE, options: { response: "y", numeric: ["a"] } },
  {
    content: Buffer.from(`Trial results\n\n${EUROPEAN_CSV}`, "latin1"),
    options: { encoding: "windows-1252", format: "csv", separator: ";", decimal: "comma", response: "y" },
  },
  { content: TRANSPOSED_CSV, options: { transpose: true, response: "y" } },
  { content: formatRows(ROWS.slice(1)), options: { header: false, response: "x5" } },
  { name: "data.xlsx", content: WORKBOOK, options: { sheet: "Second", response: "y" } },
];

function formatFlags(options: Record<string, unknown>) {
  return Object.entries(options).flatMap(([name, value]) => {
    const flag = name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
    if (typeof value === "boolean") return value ? `--${flag}` : `--no-${flag}`;
    return [value].flat().map((item) => `--${flag}=${String(item)}`);
  });
}

// The duality gap is rounding error, and two versions of V8 may round a power differently.
const extractWords = (html: string) =>
  html
    .replace(/<[^>]*>/g, " ")
    .replaceAll("&nbsp;", " ")
    .replace(/Duality gap\s+\S+/, "")
    .split(/\s+/);

test("the form has a field for each flag of audit that is not about files or threads, and each has a case", async () => {
  const { page } = await openPage(resolveUrl(AUDIT_PATH));
  await dropFile(page, "data.csv", createCsv(20, 3));
  const fieldNames = await page.locator("form [name]").evaluateAll((fields) => fields.map((field) => field.name));
  const { options } = createProgram().commands.find((command) => command.name() === "audit");
  const flagNames = new Set(options.map((option) => option.attributeName()));
  const commandOnlyNames = new Set(["json", "report", "save", "path", "responseFile", "threads"]);
  expect(new Set(fieldNames)).toEqual(flagNames.difference(commandOnlyNames));
  expect(new Set(CASES.flatMap(({ options }) => Object.keys(options)))).toEqual(new Set(fieldNames));
});

test.each(CASES.map((testCase) => ({ ...testCase, flags: formatFlags(testCase.options).join(" ") })))(
  "the page gives the command's report and notes for $flags",
  async ({ name = "data.csv", content = CSV, options }) => {
    const sandbox = createSandbox({ [name]: content });
    const outputFlags = ["--report", "report.html", "--save", "model.json"];
    const { status, stderr } = sandbox.run("audit", name, ...formatFlags(options), ...outputFlags);
    expect({ status, stderr }).toMatchObject({ status: 0 });

    const { page } = await openPage(resolveUrl(AUDIT_PATH));
    await chooseFile(page, sandbox.resolvePath(name));
    await fillForm(page, options);
    await submitForm(page);
    expect(await page.getByRole("alert").allInnerTexts()).toEqual([]);
    const report = await downloadText(page, "Download the report");
    expect(extractWords(report)).toEqual(extractWords(sandbox.readFile("report.html")));
    const pageText = await page.locator("#audit .tightfit").innerText();
    for (const [, note] of stderr.matchAll(/^note: (?!wrote)(.*)/gm)) expect(pageText).toContain(note);
  },
);

test("a decimal comma in a field is rejected with the right spelling", async () => {
  const { page } = await openPage(resolveUrl(AUDIT_PATH));
  await dropFile(page, "data.csv", CSV);
  await fillForm(page, { response: "y", lambda: "0,05" });
  await submitForm(page);
  expect(await page.getByRole("alert").innerText()).toContain("as 0.05");
});
