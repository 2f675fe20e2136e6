import { afterAll, beforeAll, expect, onTestFinished } from "vitest";
import { type Browser, launchChromium, serve, type Server, SITE } from "../dist/index.js";

export const PHONE_WIDTH = 375;
export const DESKTOP_WIDTH = 1280;

/** Call at the top of a test file. Each page that it opens fails its test on a console error. */
export function useBrowser() {
  let browser: Browser;
  beforeAll(async () => {
    browser = await launchChromium();
  }, 60_000);
  afterAll(() => browser.close());

  return async function openPage(url: string, width = DESKTOP_WIDTH) {
    const context = await browser.newContext({
      viewport: { width, height: 800 },
      hasTouch: width === PHONE_WIDTH,
    });
    const page = await context.newPage();
    const errors: string[] = [];
    const requests: Array<{ method: string; url: string }> = [];
    page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    page.on("pageerror", (error) => errors.push(error.message));
    context.on("request", (request) => requests.push({ method: request.method(), url: request.url() }));
    onTestFinished(async () => {
      await context.close();
      expect(errors).toEqual([]);
    });
    await page.goto(url);
    return { page, requests, errors };
  };
}

/** Call at the top of a test file. Serves the built site, and returns a function that resolves a path to its URL. */
export function useSite() {
  let server: Server;
  beforeAll(async () => {
    server = await serve(SITE);
  });
  afterAll(() => server.close());
  return (path: string) => server.url + path;
}
