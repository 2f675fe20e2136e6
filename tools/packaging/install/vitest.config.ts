import { defineConfig } from "vitest/config";

// These tests install from the registry and take minutes, so `npm test` leaves them out.
export default defineConfig({ test: { include: ["install/*.test.ts"], testTimeout: 900_000, hookTimeout: 300_000 } });
