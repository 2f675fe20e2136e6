import { InputError } from "@tightfit/core";
import * as fs from "node:fs";
import { writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { resolveOutputPath } from "./output-paths.js";

export interface OutputFile {
  path: string;
  content: string | Iterable<string>;
}

const BATCH_LENGTH = 1 << 16;
const TERMINATION_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

export function readJson(path: string): unknown {
  const text = new TextDecoder().decode(fs.readFileSync(path));
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new InputError(`${path} is not valid JSON: ${(error as Error).message}.`);
  }
}

/** Writes each file under a temporary name in its own directory, and renames them when all are complete. */
export async function writeFiles(files: OutputFile[]): Promise<void> {
  const pendingRenames = new Map<string, string>();
  const cleanUp = (): void => {
    for (const temporaryPath of pendingRenames.keys()) fs.rmSync(temporaryPath, { force: true });
    for (const signal of TERMINATION_SIGNALS) process.off(signal, handleSignal);
  };
  const handleSignal = (signal: NodeJS.Signals): void => {
    cleanUp();
    process.kill(process.pid, signal);
  };
  for (const signal of TERMINATION_SIGNALS) process.on(signal, handleSignal);
  try {
    for (const file of files) {
      await writeTemporaryFile(file, pendingRenames).catch((error: Error) => {
        throw Object.assign(error, { path: file.path });
      });
    }
    for (const [temporaryPath, target] of pendingRenames) fs.renameSync(temporaryPath, target);
  } finally {
    cleanUp();
  }
}

async function writeTemporaryFile({ path, content }: OutputFile, pendingRenames: Map<string, string>): Promise<void> {
  const stats = fs.statSync(path, { throwIfNoEntry: false });
  // A pipe or a device must be written to, not replaced.
  if (stats && !stats.isFile()) return writeFile(path, batchChunks(content));
  const target = resolveOutputPath(path);
  const temporaryPath = join(dirname(target), `.tightfit-${crypto.randomUUID()}.tmp`);
  pendingRenames.set(temporaryPath, target);
  // Created synchronously, so that it cannot appear just after a signal has cleaned up.
  fs.writeFileSync(temporaryPath, "", { flag: "wx", mode: stats?.mode });
  await writeFile(temporaryPath, batchChunks(content), { flag: "r+", flush: true });
}

/** Concatenates short chunks, since each write is a system call. */
export function* batchChunks(content: string | Iterable<string>): Generator<string> {
  let batch = "";
  for (const chunk of typeof content === "string" ? [content] : content) {
    batch += chunk;
    if (batch.length < BATCH_LENGTH) continue;
    yield batch;
    batch = "";
  }
  yield batch;
}
