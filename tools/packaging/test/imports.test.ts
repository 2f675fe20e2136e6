import { readdirSync, readFileSync } from "node:fs";
import { join, matchesGlob } from "node:path";
import { expect, test } from "vitest";
import {
  listImportedPackages,
  type Member,
  members,
  findMembers,
  publishedMembers,
  readMember,
  ROOT,
} from "../workspace.js";

/** Each may depend only on those before it. */
const LAYERS = [
  "tools/testing",
  "packages/core",
  "packages/linalg",
  "packages/penalties",
  "packages/solvers",
  "packages/variational",
  "packages/constants",
  "packages/stochastic",
  "packages/tables",
  "packages/preprocessing",
  "packages/regression",
  "packages/report",
  "apps/cli",
  "apps/tightfit",
  "apps/docs",
  "tools/browser",
  "tools/bench",
  "tools/stress",
  "tools/packaging",
];

function readSources({ directory }: Member): string[] {
  return readdirSync(join(ROOT, directory, "src"), { recursive: true, encoding: "utf8" })
    .filter((file) => file.endsWith(".ts"))
    .map((file) => readFileSync(join(ROOT, directory, "src", file), "utf8"));
}

test.each(members)("$directory depends only on the layers before it", (member) => {
  const layer = LAYERS.indexOf(member.directory);
  expect(layer).not.toBe(-1);
  const dependencies = findMembers(Object.keys({ ...member.dependencies, ...member.devDependencies }));
  expect(
    dependencies.map(({ directory }) => directory).filter((directory) => LAYERS.indexOf(directory) >= layer),
  ).toEqual([]);
});

test("every form of import is detected", () => {
  const source = `import type { A } from "a"; export * from "b/deep"; export { c } from "@scope/c";
    await import("d"); type E = typeof import("e"); import "./own.js"; import "node:fs";`;
  expect(listImportedPackages(source)).toEqual(["a", "b", "@scope/c", "d", "e"]);
});

test.each(publishedMembers)("$directory declares what it imports, and imports what it declares", (member) => {
  const declared = Object.keys({ ...member.dependencies, ...member.peerDependencies });
  const imported = new Set(readSources(member).flatMap(listImportedPackages));
  expect([...imported].sort()).toEqual(declared.filter((name) => !name.startsWith("@types/")).sort());
});

test.each(publishedMembers)("$directory reaches no other package by a relative path", (member) => {
  const relativeImportPattern = /["'](\.\.\/)+(packages\/|apps\/|tools\/|[\w-]+\/(src|dist)\/)/;
  expect(readSources(member).flatMap((source) => relativeImportPattern.exec(source)?.[0] ?? [])).toEqual([]);
});

test("the libraries and the command are published, all at one version", () => {
  const directories = members
    .map(({ directory }) => directory)
    .filter((directory) => /^(packages\/|apps\/(cli|tightfit))/.test(directory));
  expect(publishedMembers.map(({ directory }) => directory).sort()).toEqual(directories.sort());
  expect(new Set(publishedMembers.map(({ version }) => version)).size).toBe(1);
});

test("the group whose versions move together holds the published packages, and no other", () => {
  const [group] = JSON.parse(readFileSync(join(ROOT, ".changeset/config.json"), "utf8")).fixed;
  const isInGroup = (name) =>
    group.some((glob) => matchesGlob(name, glob)) &&
    !group.some((glob) => glob.startsWith("!") && matchesGlob(name, glob.slice(1)));
  expect(members.filter(({ name }) => isInGroup(name))).toEqual(publishedMembers);
});

test("a git install has the entry points of the published tightfit", () => {
  const relocatedExports = JSON.stringify(readMember("apps/tightfit").exports).replaceAll(
    "./dist/",
    "./standalone/dist/",
  );
  expect(readMember(".").exports).toEqual(JSON.parse(relocatedExports));
});
