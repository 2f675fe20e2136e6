import { spawnSync } from "node:child_process";
import { copyFileSync, mkdtempDisposableSync } from "node:fs";
import { join } from "node:path";
import { createProgram } from "@tightfit/cli/program";
import { expect, test } from "vitest";
import { createSandbox } from "../../cli/test/sandbox.js";
import { PAGES, readText, ROOT } from "./pages.js";

const listCommandLines = (page: string) =>
  [...readText(page).matchAll(/^```sh\n(.*?)^```/gms)]
    .flatMap(([, script]) => script.replaceAll("\\\n", "").split("\n"))
    .flatMap((line) => /^(?:npx tightfit|tightfit|npm start --) (\w[^#|]*)/.exec(line)?.[1] ?? []);

test("every command in the manual and the READMEs exists, with its flags", () => {
  const commandLines = PAGES.flatMap(listCommandLines);
  expect(commandLines).not.toEqual([]);
  const { commands } = createProgram();
  for (const line of commandLines) {
    const command = commands.find((candidate) => line.startsWith(candidate.name()));
    const flags = [...command.options.map(({ long }) => long), "--help"];
    const unknownFlags = (line.match(/(?<= )--[a-z][\w-]*/g) ?? []).filter((flag) => !flags.includes(flag));
    expect({ line, unknownFlags }).toEqual({ line, unknownFlags: [] });
  }
});

test('the commands of "Getting started" run as printed', { timeout: 60_000 }, () => {
  const sandbox = createSandbox();
  for (const line of listCommandLines("apps/docs/guide/getting-started.md")) {
    expect(sandbox.runShell(`tightfit ${line}`)).toMatchObject({ status: 0 });
  }
  expect(sandbox.listFiles()).toEqual(expect.arrayContaining(["model.json", "wheat.html"]));
});

test("npm start resolves a relative path from a subdirectory, and adds nothing to standard output", () => {
  const sandbox = createSandbox({ "data.csv": "x,y\n1,2\n2,4\n3,7\n4,8\n" });
  sandbox.runJson("fit", "data.csv", "--response", "y", "--folds", 2, "--save", "model.json");
  // .turbo is ignored by git, and has no package.json that would shadow the root's.
  using directory = mkdtempDisposableSync(join(ROOT, ".turbo/start-"));
  const paths = ["model.json", "data.csv"];
  for (const path of paths) copyFileSync(sandbox.resolvePath(path), join(directory.path, path));
  // Remove the configuration that an enclosing `npm run -s` exports. --ignore-scripts skips the build in `prestart`.
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^npm_/i.test(name)));
  const { stdout } = spawnSync("npm", ["start", "--ignore-scripts", "--", "predict", ...paths], {
    cwd: directory.path,
    env,
    encoding: "utf8",
  });
  expect(stdout).toMatch(/^prediction\n/);
  expect(stdout).toBe(sandbox.run("predict", "model.json", "data.csv").stdout);
});
