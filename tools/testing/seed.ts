import * as fc from "fast-check";

// A fixed seed makes the properties reproducible. The environment variables SEED and RUNS override the defaults.
fc.configureGlobal({ seed: Number(process.env.SEED ?? 1), numRuns: Number(process.env.RUNS ?? 100) });
