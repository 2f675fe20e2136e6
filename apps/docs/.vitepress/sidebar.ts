import { readdirSync, readFileSync } from "node:fs";
import type { DefaultTheme } from "vitepress";

const ROOT = new URL("..", import.meta.url);

/** Each directory's pages in reading order. A page that is not named here comes last. */
const SECTIONS = [
  {
    text: "Guide",
    directory: "guide",
    order: [
      "getting-started",
      "tutorial",
      "fitting",
      "cross-validation",
      "formulas",
      "expansion",
      "predicting",
      "table-penalties",
      "signals",
      "examples",
      "auditing",
      "error-budget",
      "guarantee",
      "planning",
      "curves",
      "constants",
      "solving",
      "command-line",
      "typescript",
      "threads",
      "playground",
      "from-glmnet-and-scikit-learn",
    ],
  },
  {
    text: "Theory",
    directory: "theory",
    order: [
      "error-curve",
      "lasso-constants",
      "gaussian-noise",
      "audit-interval",
      "computing-curves",
      "computing-constants",
      "statements",
      "errata",
    ],
  },
  {
    text: "Reference",
    directory: "reference",
    order: ["commands", "glossary", "file-formats", "model-file", "benchmarks", "architecture"],
  },
];

export function createSidebar(): DefaultTheme.SidebarItem[] {
  const packages = readdirSync(new URL("../../packages", ROOT));
  return [
    ...SECTIONS.map(({ text, directory, order }) => ({ text, items: listPages(directory, order) })),
    { text: "API", collapsed: true, items: packages.map((name) => ({ text: name, link: `/api/@tightfit/${name}` })) },
  ];
}

function listPages(directory: string, order: string[]): DefaultTheme.SidebarItem[] {
  const names = readdirSync(new URL(directory, ROOT))
    .filter((file) => file.endsWith(".md"))
    .map((file) => file.replace(/\.md$/, ""));
  return [...new Set([...order.filter((name) => names.includes(name)), ...names])].map((name) => ({
    text: /^# (.*)/m.exec(readFileSync(new URL(`${directory}/${name}.md`, ROOT), "utf8"))![1],
    link: `/${directory}/${name}`,
  }));
}
