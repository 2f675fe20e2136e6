import { spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished } from "vitest";

export const MAIN_PATH = join(import.meta.dirname, "../dist/main.js");

/** Creates a temporary directory with `files`, in which the built command runs. It is removed when the test ends. */
export function createSandbox(files: Record<string, string | Uint8Array> = {}) {
  const directory = mkdtempSync(join(tmpdir(), "tightfit-"));
  onTestFinished(() => rmSync(directory, { recursive: true }));
  const resolvePath = (name: string) => join(directory, name);
  const writeFile = (name: string, content: string | Uint8Array) => writeFileSync(resolvePath(name), content);
  for (const [name, content] of Object.entries(files)) writeFile(name, content);

  const run = (...args: Array<string | number>) =>
    spawnSync(process.execPath, [MAIN_PATH, ...args.map(String)], {
      cwd: directory,
      encoding: "utf8",
      maxBuffer: 2 ** 28,
    });

  return {
    directory,
    resolvePath,
    writeFile,
    run,
    readFile: (name: string) => readFileSync(resolvePath(name), "utf8"),
    listFiles: () => readdirSync(directory).sort(),
    /** Runs a Bash command line, in which `tightfit` is the built command. */
    runShell(commandLine: string) {
      const script = `set -o pipefail; tightfit() { "$NODE" "$MAIN_PATH" "$@"; }; ${commandLine}`;
      const env = { ...process.env, NODE: process.execPath, MAIN_PATH };
      return spawnSync("bash", ["-c", script], { cwd: directory, env, encoding: "utf8" });
    },
    runJson(...args: Array<string | number>) {
      const { status, stdout, stderr } = run(...args, "--json");
      expect({ status, stderr }).toMatchObject({ status: 0 });
      return JSON.parse(stdout);
    },
    /** Expects the command to reject its input, and returns the message. */
    getInputError(...args: Array<string | number>) {
      const { status, stdout, stderr } = run(...args);
      expect({ status, stdout, stderr }).toMatchObject({ status: 2, stdout: "" });
      expect(stderr).not.toMatch(/^\s+at /m);
      return stderr;
    },
  };
}
