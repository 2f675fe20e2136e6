import { spawn } from "node:child_process";
import { once } from "node:events";
import { setTimeout } from "node:timers/promises";
import { join } from "node:path";
import { expect, test } from "vitest";
import { createSandbox } from "./sandbox.js";

function createDesignSandbox() {
  const sandbox = createSandbox({
    "target.csv": "name,value\nrain_may,0.04\n",
    "wrong.csv": "name,value\nrain_mai,1\n",
  });
  sandbox.run("demo", "--save-table", "wheat.csv");
  return sandbox;
}
const plan = ["plan", "wheat.csv", "--ignore", "yield", "--sigma", "0.6"];

test("a plan names the best lambda, and the lambdas that are too small for any signal", () => {
  const { stdout } = createDesignSandbox().run(
    ...plan,
    "--target",
    "target.csv",
    "--draws",
    "60",
    "--rows",
    "80,320",
    "--theory",
  );
  expect(stdout.replace(/\s+/g, " ")).toMatch(
    /at the best lambda.*and below, no signal can be fitted.*number of rows.*t_f/,
  );
});

test("real workers give the same output as one thread", () => {
  const sandbox = createDesignSandbox();
  const runWithThreads = (threads) =>
    sandbox.run(...plan, "--target", "target.csv", "--draws", "1500", "--json", "--threads", threads);
  const [one, three] = [runWithThreads("1"), runWithThreads("3")];
  expect(one.status).toBe(0);
  expect(three.stdout).toBe(one.stdout);
});

test("Ctrl-C stops the workers at once, and leaves no file", async () => {
  const sandbox = createDesignSandbox();
  const main = join(import.meta.dirname, "../dist/main.js");
  const args = [...plan, "--target", "target.csv", "--draws", "200000", "--threads", "2", "--report", "plan.html"];
  const child = spawn(process.execPath, [main, ...args], { cwd: sandbox.resolvePath("."), stdio: "ignore" });
  await setTimeout(1000);
  child.kill("SIGINT");
  expect(await once(child, "exit")).toEqual([null, "SIGINT"]);
  expect(sandbox.listFiles().sort()).toEqual(["target.csv", "wheat.csv", "wrong.csv"]);
});

test("an unknown column in the target, and too few draws, are rejected with a remedy", () => {
  const sandbox = createDesignSandbox();
  expect(sandbox.getInputError(...plan, "--target", "wrong.csv")).toMatch(/no column "rain_mai"/);
  expect(sandbox.getInputError(...plan, "--target", "target.csv", "--noise", "student:5", "--draws", "3")).toMatch(
    /--draws 6/,
  );
});
