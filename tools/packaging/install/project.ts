import { execFile } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, onTestFinished } from "vitest";
import { ROOT } from "../workspace.js";

/** As in a user's shell: without the settings and module paths that the test runner's package manager exports. */
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(NODE_PATH|npm_(package|lifecycle)_.*|npm_config_(user_agent|local_prefix|loglevel))$/.test(name),
  ),
);

/** Returns standard output. An error includes both standard output and standard error. */
export async function runProgram(cwd: string, program: string, ...args: string[]): Promise<string> {
  try {
    return (await promisify(execFile)(program, args, { cwd, env, maxBuffer: Infinity })).stdout;
  } catch (error) {
    throw new Error(`${(error as Error).message}\n${(error as { stdout?: string }).stdout}`, { cause: error });
  }
}

/** A user's empty project, outside the checkout. It is removed when the test ends. */
export class Project {
  readonly directory = mkdtempSync(join(tmpdir(), "tightfit-user-"));

  constructor() {
    onTestFinished(() => rmSync(this.directory, { recursive: true, force: true }));
    this.write("package.json", JSON.stringify({ name: "user", private: true, type: "module" }));
  }

  write(name: string, text: string): void {
    writeFileSync(join(this.directory, name), text);
  }

  run(program: string, ...args: string[]): Promise<string> {
    return runProgram(this.directory, program, ...args);
  }

  async install(...args: string[]): Promise<void> {
    await this.run("npm", "install", "--no-audit", "--no-fund", "--prefer-offline", ...args);
  }

  /** Compiles strictly, the installed declarations included, and runs. */
  async runTypeScript(source: string): Promise<string> {
    this.write("main.ts", source);
    const compiler = join(ROOT, "node_modules/typescript/bin/tsc");
    await this.run(process.execPath, compiler, "--strict", "--module", "nodenext", "--target", "es2023", "main.ts");
    return this.run(process.execPath, "main.js");
  }
}

const TYPED_IMPORT = `
import { identityDesign, l1, solve, type Solution } from "tightfit";
const solution: Solution = solve(identityDesign(2), Float64Array.of(3, 0.5), l1({ weight: 1 }));
// @ts-expect-error weight must be a number.
export const createInvalidPenalty = () => l1({ weight: "1" });
console.log(solution.status, solution.coefficients.join(" "));
`;

/** The command with its report, and the library with its types. */
export async function expectWorkingTightfit(project: Project): Promise<void> {
  const command = join(project.directory, "node_modules/.bin/tightfit");
  const demo = JSON.parse(await project.run(command, "demo", "--json", "--report", "demo.html"));
  expect(demo.truth.error).toBeGreaterThan(demo.error.lower);
  expect(demo.truth.error).toBeLessThan(demo.error.upper);
  expect(await project.runTypeScript(TYPED_IMPORT)).toBe("converged 2 0\n");
}
