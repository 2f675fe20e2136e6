import { pathToFileURL } from "node:url";
import { test } from "vitest";
import { ROOT } from "../workspace.js";
import { expectWorkingTightfit, Project } from "./project.js";

test("the last commit installs from a git URL", async () => {
  const project = new Project();
  await project.install("--allow-git=all", `git+${pathToFileURL(ROOT).href}`);
  await expectWorkingTightfit(project);
});
