#!/usr/bin/env node
import { enableCompileCache } from "./compile-cache.js";
import { createProgram } from "./program.js";

enableCompileCache();

async function handleError(error: unknown): Promise<never> {
  return (await import("./failure.js")).exitWithError(error);
}

// EPIPE is not a failure: the reader closed the pipe early, as `head` does.
process.stdout.on("error", (error: NodeJS.ErrnoException) =>
  error.code === "EPIPE" ? process.exit(0) : void handleError(error),
);
// Ignore errors on standard error, so that a failed note or progress update does not discard the result.
process.stderr.on("error", () => {});
process.on("uncaughtException", (error) => void handleError(error));

// Not awaited: in the bundle, a lazy chunk that imports from this module would deadlock.
void createProgram(process.argv.slice(2)).parseAsync().catch(handleError);
