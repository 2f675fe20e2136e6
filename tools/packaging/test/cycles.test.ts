import { globSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { listImportSpecifiers, members, ROOT } from "../workspace.js";

/** Returns a cycle for each back edge of a depth-first search of `graph`, which maps a file to the files it imports. */
function findCycles(graph: Map<string, string[]>) {
  const cycles: string[] = [];
  const visited = new Set<string>();
  const visit = (file: string, ancestors: string[]) => {
    if (ancestors.includes(file)) cycles.push([...ancestors.slice(ancestors.indexOf(file)), file].join(" -> "));
    if (visited.has(file)) return;
    visited.add(file);
    for (const imported of graph.get(file) ?? []) visit(imported, [...ancestors, file]);
  };
  for (const file of graph.keys()) visit(file, []);
  return cycles;
}

test("findCycles reports a cycle, and not a shared dependency", () => {
  const graph = new Map(Object.entries({ a: ["b", "d"], b: ["c", "d"], c: ["a"], d: [] }));
  expect(findCycles(graph)).toEqual(["a -> b -> c -> a"]);
});

// The test of the layers excludes cycles between packages.
test.each(members)("$directory has no import cycle, type-only and dynamic imports included", ({ directory }) => {
  const cwd = join(ROOT, directory);
  const listImportedFiles = (file: string) =>
    listImportSpecifiers(readFileSync(join(cwd, file), "utf8"))
      .filter((specifier) => specifier.startsWith("."))
      .map((specifier) => join(dirname(file), specifier.replace(/\.js$/, ".ts")));
  const files = globSync(["*.ts", "{src,playground}/**/*.ts"], { cwd });
  expect(files).not.toEqual([]);
  expect(findCycles(new Map(files.map((file) => [file, listImportedFiles(file)])))).toEqual([]);
});
