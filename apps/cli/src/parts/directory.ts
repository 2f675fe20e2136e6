// The files of a table that is given as a directory.
import * as fs from "node:fs";
import { join } from "node:path";

export function isDirectory(path: string): boolean {
  return path !== "-" && (fs.statSync(path, { throwIfNoEntry: false })?.isDirectory() ?? false);
}

/**
 * Returns the paths of the files in `directory` and in its `key=value` subdirectories. Any other subdirectory is
 * returned itself, without being searched.
 */
export function listDirectory(directory: string): string[] {
  return fs.readdirSync(directory).flatMap((name) => {
    const path = join(directory, name);
    return name.includes("=") && isDirectory(path) ? listDirectory(path) : [path];
  });
}
