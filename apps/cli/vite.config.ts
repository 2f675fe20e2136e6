import { defineConfig, type Plugin } from "vite";

const LAZY_BUILTIN_PREFIX = "\0lazy:";

/**
 * An ES import of a built-in module evaluates all of its getters, which load further modules. This replaces each with a
 * CommonJS module that does not, and defers `child_process`, which commander imports for a feature that we do not use.
 */
const lazyBuiltins: Plugin = {
  name: "lazy-builtins",
  enforce: "pre",
  resolveId: (id) => (/^node:(child_process|fs|process|util)$/.test(id) ? `${LAZY_BUILTIN_PREFIX}${id}` : null),
  load(id) {
    if (!id.startsWith(LAZY_BUILTIN_PREFIX)) return null;
    const builtin = `process.getBuiltinModule("${id.slice(LAZY_BUILTIN_PREFIX.length)}")`;
    return id.endsWith("child_process")
      ? `export default new Proxy({}, { get: (_, key) => ${builtin}[key] });`
      : `module.exports = ${builtin};`;
  },
};

// Node takes longer to load the library's modules one by one than to fit a small table. So the two entry points that
// tsc wrote are replaced by bundles, with a chunk for each lazy import.
export default defineConfig({
  plugins: [lazyBuiltins],
  logLevel: "warn",
  ssr: { noExternal: true, external: ["workerpool"] },
  build: {
    ssr: true,
    target: "node26",
    emptyOutDir: false,
    // With "license" in its name, pnpm would take it for the package's own and leave that out.
    license: { fileName: "THIRD-PARTY-NOTICES.md" },
    rolldownOptions: {
      input: ["src/main.ts", "src/worker.ts", "src/parts-worker.ts"],
      // Write chunks to the directory of the modules that they replace, which resolve files by relative URLs.
      output: {
        // Less source text loads faster. Function and class names are kept, for stack traces.
        minify: { compress: false, mangle: { keepNames: { function: true, class: true } } },
        chunkFileNames: "chunk-[name].js",
        // Each file takes 1 to 2 ms to load, so the modules for a fit of a CSV file are grouped in two chunks.
        codeSplitting: {
          groups: [
            { name: "program", test: /cli.src.program\.ts/, priority: 1 },
            { name: "fitting", test: /cli.src.actions.fit\.ts|tables.dist.csv\.js|findings.sample-findings\.js/ },
          ],
        },
      },
    },
  },
});
