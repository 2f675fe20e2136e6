import { join } from "node:path";
import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["test/**/*.test.ts"],
    setupFiles: [join(import.meta.dirname, "tools/testing/seed.ts")],
    isolate: false,
    // Built packages run as Node runs them: Vite's module wrappers slow numerical loops several times over.
    server: { deps: { external: [/\/dist\//] } },
    testTimeout: 120_000,
  },
});
