import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { chromium, type Browser, type Page } from "playwright-core";
import { build, preview, type Rolldown } from "vite";
import which from "which";

export type { Browser, Page } from "playwright-core";

/** The output directory of `npm run site`. */
export const SITE = join(import.meta.dirname, "../../../apps/docs/dist");

/** Starts the Chromium that the variable CHROMIUM names, or else the one on the PATH. */
export async function launchChromium(): Promise<Browser> {
  const executablePath = await which(process.env.CHROMIUM ?? "chromium");
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
}

export interface Server {
  /** Ends with a slash. */
  url: string;
  close(): Promise<void>;
}

/** Serves a directory on the loopback interface, on a free port. */
export async function serve(directory: string): Promise<Server> {
  const server = await preview({
    configFile: false,
    appType: "mpa",
    build: { outDir: directory },
    preview: { host: "127.0.0.1", port: 0 },
  });
  return { url: server.resolvedUrls!.local[0], close: () => server.close() };
}

/** Bundles a module as one script, which assigns its exports to the global `variable`. */
export async function bundle(entry: URL, variable: string): Promise<string> {
  const [{ output }] = (await build({
    configFile: false,
    logLevel: "error",
    build: { write: false, lib: { entry: fileURLToPath(entry), name: variable, formats: ["iife"] } },
  })) as Rolldown.RolldownOutput[];
  return output[0].code;
}

/** Moves one of the playground's sliders, and returns the milliseconds until the new plots have been painted. */
export function moveSlider(page: Page, name: string, value: number): Promise<number> {
  return page.locator(`input[name=${name}]`).evaluate(async (slider: HTMLInputElement, position) => {
    const section = document.querySelector("section[aria-busy]")!;
    const redrawn = new Promise<void>((resolve) => {
      const observer = new MutationObserver(() => {
        if (section.ariaBusy === "true") return;
        observer.disconnect();
        resolve();
      });
      observer.observe(section, { attributeFilter: ["aria-busy"] });
    });
    const start = performance.now();
    slider.value = String(position);
    for (const type of ["input", "change"]) slider.dispatchEvent(new Event(type, { bubbles: true }));
    await redrawn;
    // A task queued from an animation frame runs once that frame is painted.
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    return performance.now() - start;
  }, value);
}

/** Clicks a button of one of the playground's forms, and returns the time until its result is painted, and the page's longest task meanwhile. */
export function measureSubmit(
  page: Page,
  form: string,
  buttonName: string,
): Promise<{ milliseconds: number; maxTaskMs: number }> {
  return page
    .locator(form)
    .getByRole("button", { name: buttonName, exact: true })
    .evaluate(async (button: HTMLElement, selector) => {
      let maxTaskMs = 0;
      const observer = new PerformanceObserver((list) => {
        for (const { duration } of list.getEntries()) maxTaskMs = Math.max(maxTaskMs, duration);
      });
      observer.observe({ type: "longtask" });
      const start = performance.now();
      button.click();
      do await new Promise((resolve) => setTimeout(resolve, 10));
      while (document.querySelector(`${selector} progress`));
      const failure = document.querySelector(`${selector} .status [role=alert]`);
      if (failure) throw new Error(failure.textContent);
      await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
      const milliseconds = performance.now() - start;
      for (const { duration } of observer.takeRecords()) maxTaskMs = Math.max(maxTaskMs, duration);
      observer.disconnect();
      return { milliseconds, maxTaskMs };
    }, form);
}
