import { katex } from "@mdit/plugin-katex";
import { defineConfig } from "vitepress";
import { writeCommandReference } from "./command-reference.js";
import { SEARCH_OPTIONS } from "./search.js";
import { createSidebar } from "./sidebar.js";

writeCommandReference(new URL("../reference/commands.md", import.meta.url));

export default defineConfig({
  title: "tightfit",
  description: "Penalised least squares for TypeScript that also says how wrong the fit is",
  lang: "en-GB",
  outDir: "dist",
  head: [["link", { rel: "icon", href: "data:," }]],
  // The plugin is typed against another copy of markdown-it's types.
  markdown: { config: (markdown) => katex(markdown as never) },
  vite: { worker: { format: "es" }, build: { target: "es2022", chunkSizeWarningLimit: 1500 } },
  themeConfig: {
    nav: [
      { text: "Manual", link: "/guide/getting-started" },
      { text: "Explore the bounds", link: "/playground/explore" },
      { text: "Audit a file", link: "/playground/audit" },
    ],
    sidebar: createSidebar(),
    outline: [2, 3],
    search: { provider: "local", options: SEARCH_OPTIONS },
  },
});
