import { execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import * as html from "../dist/html.js";
import * as tightfit from "../dist/index.js";
import manifest from "../package.json" with { type: "json" };

test.each(readdirSync(new URL("../../../packages", import.meta.url)))("all of %s is exported", async (name) => {
  const library: object = await import(`../../../packages/${name}/dist/index.js`);
  const exported = new Map<string, unknown>(Object.entries(tightfit));
  expect(Object.entries(library).filter(([key, value]) => exported.get(key) !== value)).toEqual([]);
});

test("the exported values are the recorded ones, and at most 130", () => {
  const names = { tightfit: Object.keys(tightfit).toSorted(), "tightfit/html": Object.keys(html).toSorted() };
  expect(names).toMatchSnapshot();
  expect(names.tightfit.length).toBeLessThanOrEqual(130);
});

test("the command reports this package's version", () => {
  const command = join(import.meta.dirname, "../dist/bin.js");
  expect(execFileSync(process.execPath, [command, "--version"], { encoding: "utf8" }).trim()).toBe(manifest.version);
});
