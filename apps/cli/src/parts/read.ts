import * as fs from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { InputError } from "@tightfit/core";
import type { ReadOptions, Table } from "@tightfit/tables";
import { concatenateParts, isAuxiliaryName, openParts } from "@tightfit/tables/parts";
import { createPathSource } from "../file-source.js";
import { listDirectory } from "./directory.js";
import { addSegments } from "./segments.js";

/** Opens the files in `directory` as the parts of one table. */
export async function readDirectory(directory: string, options: ReadOptions, threadCount?: number): Promise<Table> {
  // The normalized prefix that `join` gives each file's path: "" for the working directory.
  const prefix = join(directory, "_").slice(0, -1);
  const tableName = prefix.slice(0, -1) || resolve(directory);
  const paths = listDirectory(directory).filter((path) => !isAuxiliaryName(basename(path), tableName));
  const otherPath = paths.find((path) => !fs.statSync(path).isFile());
  if (otherPath !== undefined) {
    throw new InputError(
      `${otherPath} is neither a regular file nor a subdirectory named key=value. ` +
        `Name one file or a directory of parts, or move it out of ${dirname(otherPath)}.`,
    );
  }
  const parts = await openParts(paths.map(createPathSource), prefix, tableName, options);
  return addSegments(await concatenateParts(tableName, parts), parts, threadCount);
}
