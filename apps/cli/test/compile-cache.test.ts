import { mkdirSync, readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { createSandbox } from "./sandbox.js";

const COMMAND = "unset XDG_CACHE_HOME NODE_COMPILE_CACHE NODE_DISABLE_COMPILE_CACHE; export HOME=$PWD/home;";

test("the cache is emptied once it holds too many installations, and other files there are kept", () => {
  const sandbox = createSandbox();
  for (let index = 0; index < 8; index++)
    mkdirSync(sandbox.resolvePath(`home/.cache/tightfit/v26.0.0-${index}`), { recursive: true });
  sandbox.writeFile("home/.cache/tightfit/notes.txt", "");
  expect(sandbox.runShell(`${COMMAND} tightfit fit --help`).status).toBe(0);
  expect(readdirSync(sandbox.resolvePath("home/.cache/tightfit")).sort()).toEqual([
    "notes.txt",
    expect.stringContaining(process.version),
  ]);
});

test("a disabled cache writes nothing, and one that cannot be created is no error", () => {
  const sandbox = createSandbox();
  expect(sandbox.runShell(`${COMMAND} NODE_DISABLE_COMPILE_CACHE=1 tightfit --help`).status).toBe(0);
  expect(sandbox.listFiles()).toEqual([]);
  sandbox.writeFile("home", "");
  expect(sandbox.runShell(`${COMMAND} tightfit --help`)).toMatchObject({ status: 0, stderr: "" });
});
