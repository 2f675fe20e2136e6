import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { text } from "node:stream/consumers";
import { expect, test } from "vitest";
import { createSandbox, MAIN_PATH } from "./sandbox.js";

test("a closed pipe ends the command quietly, with its file written", async () => {
  const sandbox = createSandbox();
  const command = spawn(process.execPath, [MAIN_PATH, "demo", "--save-table", "study.csv"], { cwd: sandbox.directory });
  command.stdout.destroy();
  const [stderr, [status]] = await Promise.all([text(command.stderr), once(command, "exit")]);
  expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
  expect(sandbox.readFile("study.csv")).toContain("yield");
});

test("a worker that exits ends the command with a message, and the old report stays", () => {
  const sandbox = createSandbox({
    "exit.cjs": `if (!require("node:worker_threads").isMainThread) process.exit(1);`,
    "plan.html": "old",
  });
  sandbox.run("demo", "--save-table", "study.csv");
  const plan = "plan study.csv --sigma 1 --sparsity 3 --size 1 --draws 20000 --threads 2 --report plan.html";
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    ["--require", "./exit.cjs", MAIN_PATH, ...plan.split(" ")],
    {
      cwd: sandbox.directory,
      encoding: "utf8",
    },
  );
  expect({ status, stdout }).toEqual({ status: 1, stdout: "" });
  expect(stderr).toMatch(/^error: .*worker/i);
  expect(sandbox.readFile("plan.html")).toBe("old");
});
