import { spawnSync } from "node:child_process";
import { mkdtempDisposableSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, test } from "vitest";
import { readText, ROOT } from "./pages.js";

/** The page's figures need not change with every change of a default. */
const RELATIVE_TOLERANCE = 0.05;

const NUMBER_PATTERN = /\d+(?:,\d{3}\b)*(?:\.\d+)?/g;

/** Splits a line into its text, with `#` for each number, and those numbers. */
function parseLine(line: string) {
  const text = line.trim().replace(/\s+/g, " ");
  const numbers = (text.match(NUMBER_PATTERN) ?? []).map((digits) => Number(digits.replaceAll(",", "")));
  return { text: text.replace(NUMBER_PATTERN, "#"), numbers };
}

function startsWithLine(actualLine: string, expectedLine: string): boolean {
  const [actual, expected] = [actualLine, expectedLine].map(parseLine);
  return (
    actual.text.startsWith(expected.text) &&
    expected.numbers.every((value, index) => Math.abs(actual.numbers[index] - value) <= RELATIVE_TOLERANCE * value)
  );
}

// Each `sh` block is followed by a `text` block with the beginnings of some lines of its output, in order.
test("the tutorial's commands run in order, and print what it shows", { timeout: 180_000 }, () => {
  using directory = mkdtempDisposableSync(join(tmpdir(), "tightfit-tutorial-"));
  const page = readText("apps/docs/guide/tutorial.md");
  const steps = [...page.matchAll(/^```sh\n(.*?)^```\n\n```text\n(.*?)^```/gms)];
  expect(steps).toHaveLength(page.match(/^```sh$/gm)!.length);
  const env = { ...process.env, NODE: process.execPath, MAIN_PATH: join(ROOT, "apps/cli/dist/main.js") };
  for (const [, commands, excerpt] of steps) {
    const script = `set -e; tightfit() { "$NODE" "$MAIN_PATH" "$@"; }\n${commands}`;
    const { status, stdout, stderr } = spawnSync("bash", ["-c", script], {
      cwd: directory.path,
      env,
      encoding: "utf8",
    });
    expect({ status, stderr }).toMatchObject({ status: 0 });
    const lines = stdout.split("\n");
    for (const expectedLine of excerpt.split("\n").filter(Boolean)) {
      const index = lines.findIndex((line) => startsWithLine(line, expectedLine));
      expect(index, `"${expectedLine}" is not in:\n${stdout}`).toBeGreaterThanOrEqual(0);
      lines.splice(0, index + 1);
    }
  }
});
