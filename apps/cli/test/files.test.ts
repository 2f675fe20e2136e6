import { spawnSync } from "node:child_process";
import { chmodSync, lstatSync, statSync, symlinkSync } from "node:fs";
import { expect, test } from "vitest";
import { writeFiles } from "../dist/files.js";
import { validateOutputPaths } from "../dist/output-paths.js";
import { createSandbox } from "./sandbox.js";

const IMPORT = `import { writeFiles } from "${new URL("../dist/files.js", import.meta.url).href}";`;

test("a write follows a link, and keeps a private file private", async () => {
  const sandbox = createSandbox({ "model.json": "old" });
  chmodSync(sandbox.resolvePath("model.json"), 0o600);
  symlinkSync("model.json", sandbox.resolvePath("link.json"));
  await writeFiles([{ path: sandbox.resolvePath("link.json"), content: ["n", "ew"] }]);
  expect(sandbox.readFile("model.json")).toBe("new");
  expect(lstatSync(sandbox.resolvePath("link.json")).isSymbolicLink()).toBe(true);
  expect(statSync(sandbox.resolvePath("model.json")).mode & 0o777).toBe(0o600);
});

test("a failed write leaves every file unchanged", () => {
  const sandbox = createSandbox({ a: "old", b: "old" });
  const script = `${IMPORT} await writeFiles([{ path: "a", content: "new" }, { path: "b", content: "x".repeat(1e6) }]);`;
  const shellArguments = ["-c", 'ulimit -f 8; exec "$@"', "sh", process.execPath, "--input-type=module", "-e", script];
  expect(spawnSync("sh", shellArguments, { cwd: sandbox.directory, encoding: "utf8" }).stderr).toContain("EFBIG");
  expect([sandbox.listFiles(), sandbox.readFile("a"), sandbox.readFile("b")]).toEqual([["a", "b"], "old", "old"]);
});

test("Ctrl-C in the middle of a write leaves the old file and no other", () => {
  const sandbox = createSandbox({ a: "old" });
  const script = `${IMPORT}
    function* content() {
      for (let i = 0; i < 1000; i++) {
        if (i === 2) process.kill(process.pid, "SIGINT");
        yield "x".repeat(1e5);
      }
    }
    await writeFiles([{ path: "a", content: content() }]);`;
  expect(spawnSync(process.execPath, ["--input-type=module", "-e", script], { cwd: sandbox.directory }).signal).toBe(
    "SIGINT",
  );
  expect([sandbox.listFiles(), sandbox.readFile("a")]).toEqual([["a"], "old"]);
});

test("outputs are rejected if they are an input, a duplicate or not writable", () => {
  const { resolvePath, directory } = createSandbox({ "data.csv": "x" });
  symlinkSync("data.csv", resolvePath("link.csv"));
  expect(() => validateOutputPaths([resolvePath("link.csv")], [resolvePath("data.csv")])).toThrow("is an input");
  expect(() => validateOutputPaths([resolvePath("a"), undefined, `${directory}/./a`])).toThrow("two outputs");
  expect(() => validateOutputPaths([resolvePath("none/a")])).toThrow("there is no directory");
  expect(() => validateOutputPaths([directory])).toThrow("is a directory");
  expect(() =>
    validateOutputPaths([resolvePath("a"), resolvePath("b")], [resolvePath("data.csv"), resolvePath("missing.csv")]),
  ).not.toThrow();
});
