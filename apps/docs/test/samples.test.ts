import { execFile, spawnSync } from "node:child_process";
import { mkdtempDisposableSync, readdirSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { PAGES, readText, ROOT } from "./pages.js";

const samples = PAGES.flatMap((page) =>
  [...readText(page).matchAll(/^```(js|ts)\n(.*?)^```/gms)].map(([, language, code], index) => ({
    page,
    number: index + 1,
    language,
    code,
  })),
);
/** A `ts` block is only compiled. */
const runnableSamples = samples.filter(({ language }) => language === "js");

/** Creates a temporary directory from which the packages can be imported. */
function createSampleDirectory() {
  const directory = mkdtempDisposableSync(join(tmpdir(), "tightfit-sample-"));
  symlinkSync(join(ROOT, "apps/docs/node_modules"), join(directory.path, "node_modules"), "junction");
  return directory;
}

async function runSample(code: string) {
  using directory = createSampleDirectory();
  writeFileSync(join(directory.path, "sample.mjs"), code);
  return (await promisify(execFile)(process.execPath, ["sample.mjs"], { cwd: directory.path })).stdout;
}

const collapseWhitespace = (text: string) => text.replace(/\s+/g, " ").trim();

// A comment `// => text` asserts that the sample prints that text, after the text of the previous such comment.
test.concurrent.for(runnableSamples)(
  "$page, sample $number, runs and prints the expected output",
  async ({ code }, { expect }) => {
    let output = collapseWhitespace(await runSample(code));
    for (const [, comment] of code.matchAll(/\/\/ => (.*)/g)) {
      const expected = collapseWhitespace(comment);
      expect(output).toContain(expected);
      output = output.slice(output.indexOf(expected) + expected.length);
    }
  },
);

test("every package's README has a sample", () => {
  const readmes = readdirSync(join(ROOT, "packages")).map((name) => `packages/${name}/README.md`);
  expect(readmes.filter((readme) => !runnableSamples.some(({ page }) => page === readme))).toEqual([]);
});

test("every sample compiles as TypeScript in strict mode", { timeout: 120_000 }, () => {
  using directory = createSampleDirectory();
  const fileNames = samples.map(({ page, number, code }) => {
    const fileName = `${page.replaceAll("/", "_")}.${number}.mts`;
    writeFileSync(join(directory.path, fileName), code);
    return fileName;
  });
  const compiler = join(ROOT, "node_modules/typescript/bin/tsc");
  const flags = ["--strict", "--noEmit", "--skipLibCheck", "--module", "nodenext", "--target", "esnext"];
  const types = ["--typeRoots", join(ROOT, "node_modules/@types"), "--types", "node"];
  const { status, stdout } = spawnSync(process.execPath, [compiler, ...flags, ...types, ...fileNames], {
    cwd: directory.path,
    encoding: "utf8",
  });
  expect({ status, stdout }).toEqual({ status: 0, stdout: "" });
});
