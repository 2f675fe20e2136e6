import { readdirSync } from "node:fs";
import type { Section } from "./benchmark-case.js";

/** Loads every file in `src/cases/`, sorted by `order`. It lists the sources, because `dist/` retains deleted files. */
export async function loadSections(): Promise<Section[]> {
  const files = readdirSync(new URL("../src/cases/", import.meta.url));
  const modules = await Promise.all(
    files.map((file) => import(`./cases/${file.replace(/\.ts$/, ".js")}`) as Promise<{ default: Section }>),
  );
  return modules.map((module) => module.default).sort((a, b) => a.order - b.order);
}
