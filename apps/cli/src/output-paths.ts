import * as fs from "node:fs";
import { basename, dirname, join } from "node:path";
import { InputError } from "@tightfit/core";
import { isDirectory, listDirectory } from "./parts/directory.js";

const STDIN_DESCRIPTOR = 0;
const STDOUT_DESCRIPTOR = 1;

/**
 * Rejects an output that is not writable, or that is the same file as an input or another output. Files are compared by
 * inode, which covers links and redirections. Standard output counts as an output, and the input "-" is standard input.
 */
export function validateOutputPaths(outputs: (string | undefined)[], inputs: (string | undefined)[] = []): void {
  const inputPaths = inputs.filter((path) => path !== undefined);
  const inputsById = new Map<string, string>();
  for (const path of inputPaths.flatMap((path) => (isDirectory(path) ? listDirectory(path) : path))) {
    const id = getFileId(path === "-" ? STDIN_DESCRIPTOR : path);
    if (id !== undefined) inputsById.set(id, path === "-" ? "standard input" : path);
  }
  const stdoutId = getFileId(STDOUT_DESCRIPTOR);
  if (stdoutId !== undefined && inputsById.has(stdoutId)) {
    throw new InputError(
      `Standard output is redirected to an input (${inputsById.get(stdoutId)}). Choose another file.`,
    );
  }

  const outputIds = new Set<string>();
  for (const path of outputs.filter((path) => path !== undefined)) {
    validateWritable(path);
    const id = getFileId(path) ?? resolveOutputPath(path);
    if (inputsById.has(id)) throw new InputError(`${path} is an input, and would be overwritten. Choose another name.`);
    if (id === stdoutId) throw new InputError(`Standard output is also redirected to ${path}. Give each its own file.`);
    if (outputIds.has(id)) throw new InputError(`${path} is named for two outputs. Give each its own name.`);
    outputIds.add(id);
  }
}

function validateWritable(path: string): void {
  if (path === "") throw new InputError("The name of an output file is empty.");
  const stats = fs.statSync(path, { throwIfNoEntry: false });
  if (stats?.isDirectory() || path.endsWith("/")) throw new InputError(`${path} is a directory. Name a file in it.`);
  const directory = dirname(path);
  if (!fs.existsSync(directory)) throw new InputError(`Cannot write ${path}: there is no directory ${directory}.`);
  fs.accessSync(stats ? path : directory, fs.constants.W_OK);
}

/** Returns the device and inode of a regular file, given its path or descriptor, and undefined for anything else. */
function getFileId(file: string | number): string | undefined {
  const stats =
    typeof file === "number"
      ? fs.fstatSync(file, { bigint: true })
      : fs.statSync(file, { bigint: true, throwIfNoEntry: false });
  return stats?.isFile() ? `${stats.dev}:${stats.ino}` : undefined;
}

/** Resolves the symbolic links in the path of a file that may not exist yet. */
export function resolveOutputPath(path: string): string {
  const isFile = fs.statSync(path, { throwIfNoEntry: false })?.isFile();
  return isFile ? fs.realpathSync(path) : join(fs.realpathSync(dirname(path)), basename(path));
}
