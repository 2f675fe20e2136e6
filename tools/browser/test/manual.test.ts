import { existsSync, globSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parseHTML } from "linkedom";
import { expect, test } from "vitest";
import { SITE, type Page } from "../dist/index.js";
import { PHONE_WIDTH, useBrowser, useSite } from "./browser.js";

const ROOT = join(SITE, "../../..");
const openPage = useBrowser();
const resolveUrl = useSite();

const documents = new Map(
  globSync("**/*.html", { cwd: SITE }).map((path) => [
    `/${path}`,
    parseHTML(readFileSync(join(SITE, path), "utf8")).document,
  ]),
);
const selectAll = (path: string, selector: string) => [...documents.get(path)!.querySelectorAll(selector)];
const apiPaths = [...documents.keys()].filter((path) => path.startsWith("/api/"));
const manualPaths = [...documents.keys()].filter((path) => /^\/(guide|theory|reference)\//.test(path));

test("every internal link leads to an existing page and anchor", () => {
  const brokenLinks = [...documents.keys()].flatMap((path) =>
    selectAll(path, "a[href]").flatMap((link) => {
      const { protocol, pathname, hash } = new URL(link.getAttribute("href")!, `file://${path}`);
      if (protocol !== "file:") return [];
      const targetPath = decodeURIComponent(pathname).replace(/\/$/, "/index.html");
      const exists = hash
        ? documents.get(targetPath)?.getElementById(decodeURIComponent(hash.slice(1)))
        : existsSync(join(SITE, targetPath));
      return exists ? [] : `${path}: ${link.getAttribute("href")}`;
    }),
  );
  expect(manualPaths).toContain("/theory/statements.html");
  expect(brokenLinks).toEqual([]);
});

test("every page of the manual is in the sidebar", () => {
  const links = selectAll("/guide/getting-started.html", ".VPSidebar a").map((link) => link.getAttribute("href"));
  expect(links).toEqual(expect.arrayContaining(manualPaths));
});

// TypeDoc removes the backslash from \{ and \} before a plugin can intervene: write \lbrace and \rbrace in doc comments.
test("every formula in the API reference is rendered as it is written in the source", () => {
  const normalizeTex = (tex: string) =>
    tex
      .replace(/\\(Vert|vert|lt|gt){}/g, (_, name) => ({ Vert: "\\|", vert: "|", lt: "<", gt: ">" })[name])
      .replace(/\n\s*\* |\s/g, "");
  const sources = globSync(join(ROOT, "packages/*/{README.md,src/**/*.ts}")).map((path) => readFileSync(path, "utf8"));
  const sourceText = normalizeTex(sources.join(""));
  const formulas = apiPaths.flatMap((path) => selectAll(path, ".katex annotation")).map((node) => node.textContent);
  expect(formulas.length).toBeGreaterThan(30);
  expect(formulas.filter((tex) => !sourceText.includes(`$${normalizeTex(tex)}$`))).toEqual([]);
  for (const path of apiPaths) {
    expect(selectAll(path, ".katex-error").map((node) => node.textContent)).toEqual([]);
    const [main] = selectAll(path, "main");
    expect(main.textContent.match(/__namedParameters|\$[\\A-Za-z].{0,30}/g)).toBeNull();
  }
});

async function openSearch() {
  const { page } = await openPage(resolveUrl("guide/getting-started.html"));
  await page.waitForLoadState("networkidle");
  await page.getByRole("button", { name: "Search" }).click();
  return page;
}

async function expectFirstResult(page: Page, query: string, expected: string) {
  await page.fill("#localsearch-input", query);
  const getFirstResult = () => page.locator("a.result").first().getAttribute("href");
  await expect.poll(getFirstResult, { message: query, timeout: 5000 }).toContain(expected);
}

test("each statement's number finds its own entry first", { timeout: 60_000 }, async () => {
  const headings = selectAll("/theory/statements.html", "main h3");
  expect(headings).toHaveLength(22);
  const page = await openSearch();
  for (const { id, textContent } of headings) {
    await expectFirstResult(page, /\w+ \S+/.exec(textContent)![0], `/theory/statements.html#${id}`);
  }
});

test("common search terms find the page about them first", async () => {
  const page = await openSearch();
  for (const [query, path] of Object.entries({
    sklearn: "/guide/from-glmnet",
    excel: "/reference/file-formats",
    CSP: "/guide/typescript.html#content-security-policy",
    witness: "/reference/glossary.html#witness",
    "worker threads": "/guide/threads",
  })) {
    await expectFirstResult(page, query, path);
  }
});

test("no page of the manual scrolls horizontally on a phone", { timeout: 60_000 }, async () => {
  const { page } = await openPage(resolveUrl(""), PHONE_WIDTH);
  for (const path of manualPaths) {
    await page.goto(resolveUrl(path.slice(1)));
    const width = await page.evaluate(() => document.documentElement.scrollWidth);
    expect({ path, width }).toEqual({ path, width: PHONE_WIDTH });
  }
});
