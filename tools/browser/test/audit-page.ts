// Actions on the audit page.
import { readFileSync } from "node:fs";
import type { Page } from "../dist/index.js";

export const AUDIT_PATH = "playground/audit.html";

export const clickButton = (page: Page, name: string | RegExp) => page.getByRole("button", { name }).first().click();

export async function waitUntilIdle(page: Page, form = "#audit") {
  await page.locator(`${form} .actions [role=status]:empty`).waitFor({ state: "attached" });
}

export async function dropFile(page: Page, name: string, text: string, form = "#audit") {
  await page.locator(`${form} .drop`).evaluate(
    (target, file) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([file.text], file.name));
      target.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
    },
    { name, text },
  );
  await waitUntilIdle(page, form);
}

export async function chooseFile(page: Page, path: string, form = "#audit") {
  await page.setInputFiles(`${form} [type=file]`, path);
  await waitUntilIdle(page, form);
}

/** Sets each field in `values`, by option name. A list has the items of a repeatable option. */
export async function fillForm(page: Page, values: Record<string, unknown>, form = "#audit") {
  await page.locator(`${form} details`).evaluate((details) => details.setAttribute("open", ""));
  for (const [name, value] of Object.entries(values)) {
    const control = page.locator(`${form} [name=${name}]`);
    const texts = [value].flat().map(String);
    if (await control.evaluate(({ tagName }) => tagName === "SELECT")) {
      for (const text of texts) await control.selectOption({ value: text });
    } else {
      await control.fill(texts.join("\n"));
      await control.blur();
    }
    await waitUntilIdle(page, form);
  }
}

export async function submitForm(page: Page, form = "#audit") {
  await page.click(`${form} button.primary`);
  await waitUntilIdle(page, form);
}

export async function auditText(page: Page, text: string, values: Record<string, unknown> = {}) {
  await dropFile(page, "data.csv", text);
  await fillForm(page, { response: "y", ...values });
  await submitForm(page);
}

export async function downloadText(page: Page, buttonName: string) {
  const [download] = await Promise.all([page.waitForEvent("download"), clickButton(page, buttonName)]);
  return readFileSync(await download.path(), "utf8");
}
