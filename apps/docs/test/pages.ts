import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

export const ROOT = join(import.meta.dirname, "../../..");

export const readText = (path: string) => readFileSync(join(ROOT, path), "utf8");

const listDirectory = (directory: string) => readdirSync(join(ROOT, directory)).map((name) => `${directory}/${name}`);

/** The manual and every README, by their paths from the repository's root. */
export const PAGES = [
  "README.md",
  "CONTRIBUTING.md",
  "apps/docs/index.md",
  ...["packages", "apps", "tools"].flatMap(listDirectory).map((directory) => `${directory}/README.md`),
  ...["guide", "theory", "reference"].flatMap((section) => listDirectory(`apps/docs/${section}`)),
].filter((path) => path.endsWith(".md") && existsSync(join(ROOT, path)));
