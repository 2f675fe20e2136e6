import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { createSandbox } from "../../../apps/cli/test/sandbox.js";
import { bundle, serve, SITE } from "../dist/index.js";
import { useBrowser } from "./browser.js";

const openPage = useBrowser();
const bundleLibrary = () => bundle(new URL(import.meta.resolve("tightfit")), "tightfit");

// Chromium permits about 120 live WebAssembly memories.
test("200 concurrent fits succeed, with the result of a single fit", { timeout: 120_000 }, async () => {
  const { page } = await openPage("about:blank");
  await page.addScriptTag({ content: await bundleLibrary() });
  const { expected, results } = await page.evaluate(async () => {
    const x = Array.from({ length: 40 }, (_, i) => Array.from({ length: 6 }, (_, j) => Math.sin((i + 1) * (j + 1))));
    const y = x.map((row, i) => 2 * row[0] - row[1] + Math.cos(i * i));
    const fitCoefficients = async () => (await globalThis.tightfit.fit({ x, y })).coefficients;
    return {
      expected: await fitCoefficients(),
      results: await Promise.all(Array.from({ length: 200 }, fitCoefficients)),
    };
  });
  expect(expected.x1).toBeGreaterThan(1);
  expect(results).toEqual(Array(200).fill(expected));
});

test("the library runs under the manual's content security policy, and not without 'wasm-unsafe-eval'", async () => {
  const manual = readFileSync(join(SITE, "../guide/typescript.md"), "utf8");
  const policy = /^Content-Security-Policy: (.*)/m.exec(manual)![1];
  const sandbox = createSandbox({
    "library.js": await bundleLibrary(),
    // A script of the page: the policy does not apply to code that the test evaluates.
    "main.js": `tightfit.audit(tightfit.demoStudy().table, { response: "yield" }).then(
      () => (document.title = "audited"), (error) => (document.title = error.name));`,
  });
  const server = await serve(sandbox.directory);
  onTestFinished(() => server.close());
  const getOutcome = async (content: string) => {
    const head = `<meta charset="utf-8"><meta http-equiv="Content-Security-Policy" content="${content}">`;
    sandbox.writeFile("index.html", `${head}<script src="library.js"></script><script src="main.js"></script>`);
    sandbox.writeFile("favicon.ico", "");
    const { page } = await openPage(server.url);
    await expect.poll(() => page.title(), { timeout: 20_000 }).not.toBe("");
    return page.title();
  };
  expect(await getOutcome(policy)).toBe("audited");
  expect(await getOutcome(policy.replace("'wasm-unsafe-eval'", ""))).toBe("CompileError");
});
