import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { listImportedPackages, type Member, findMembers, publishedMembers, ROOT } from "../workspace.js";
import { expectWorkingTightfit, Project, runProgram } from "./project.js";

const tarballDirectory = mkdtempSync(join(tmpdir(), "tightfit-packed-"));

function getTarballPath({ name, version }: Member): string {
  return join(tarballDirectory, `${name.replace("@", "").replace("/", "-")}-${version}.tgz`);
}

function listWithDependencies(member: Member): Member[] {
  return [member, ...findMembers(Object.keys(member.dependencies ?? {})).flatMap(listWithDependencies)];
}

/** Returns the tarballs of `requested` and of their dependencies. */
function listTarballs(requested: Member[]): string[] {
  return [...new Set(requested.flatMap(listWithDependencies).map(getTarballPath))];
}

beforeAll(async () => {
  const filters = publishedMembers.map(({ directory }) => `--filter=./${directory}`);
  await runProgram(ROOT, "npm", "run", "-s", "pnpm", "--", ...filters, "pack", "--pack-destination", tarballDirectory);
});

afterAll(() => rmSync(tarballDirectory, { recursive: true, force: true }));

describe.each(publishedMembers)("$name", (member) => {
  test("is packed with its README and licence, and passes publint and attw", async () => {
    const tarball = getTarballPath(member);
    const files = (await runProgram(ROOT, "tar", "-tf", tarball)).split("\n");
    expect(files).toEqual(expect.arrayContaining(["package/README.md", "package/LICENSE"]));
    await runProgram(ROOT, "publint", "run", "--strict", tarball);
    await runProgram(ROOT, "attw", "--profile", "esm-only", "--no-definitely-typed", tarball);
  });

  test("works with only its own dependencies", async () => {
    const project = new Project();
    await project.install(...listTarballs([member]));
    if (member.directory === "apps/cli") {
      expect(await project.run("node_modules/.bin/tightfit", "demo")).toContain("error");
      return;
    }

    const entries = Object.keys(member.exports ?? {}).map((path) => member.name + path.slice(1));
    await project.runTypeScript(entries.map((entry, i) => `export * as entry${i} from "${entry}";`).join("\n"));

    const [, example] = /```js\n(.*?)```/s.exec(readFileSync(join(ROOT, member.directory, "README.md"), "utf8")) ?? [];
    await project.install(...listTarballs(findMembers(listImportedPackages(example))));
    project.write("example.js", example);
    expect(await project.run(process.execPath, "example.js")).not.toBe("");
  });
});

test("tightfit installs from the tarballs", async () => {
  const project = new Project();
  await project.install(...listTarballs(findMembers(["tightfit"])));
  await expectWorkingTightfit(project);
});
