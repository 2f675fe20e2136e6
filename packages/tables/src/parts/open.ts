// Selects, orders and opens the files of a table that is stored in several.
import { InputError } from "@tightfit/core";
import { checkpoint } from "@tightfit/core/internal";
import { detectFormat } from "../detect.js";
import { decompressSource, openTable } from "../formats.js";
import { createDefaultNames } from "../names.js";
import { COMMA } from "../numbers.js";
import type { Format, ReadOptions } from "../options.js";
import { readPrefix, type Source } from "../source.js";
import type { Table } from "../table.js";
import type { Part } from "./part.js";
import { createNameComparator, isAuxiliaryName, parsePartition, splitPath } from "./paths.js";

const PART_FORMATS: ReadonlySet<Format> = new Set(["csv", "parquet", "jsonl"]);

/**
 * Opens the non-empty data files among `sources`, in natural order of their names.
 * @param directory The prefix of the sources' names that holds no partition keys, or "".
 */
export async function openParts(
  sources: readonly Source[],
  directory: string,
  tableName: string,
  options: ReadOptions,
): Promise<Part[]> {
  if (options.transpose) throw new InputError(`${tableName} has several parts, which cannot be transposed.`);
  const compareNames = createNameComparator();
  const parts: Part[] = [];
  let { decimal } = options;
  for (const source of sources.toSorted((left, right) => compareNames(left.name, right.name))) {
    await checkpoint(options.signal);
    const segments = splitPath(source.name.slice(directory.length)).filter((segment) => segment !== "");
    if (segments.some((segment) => isAuxiliaryName(segment, tableName))) continue;
    const contents = await decompressSource(source);
    // Spark writes an empty file for a task without rows.
    if ((await readPrefix(contents, 1)).byteLength === 0) continue;
    const partition = parsePartition(segments.slice(0, -1), source.name);
    const format = options.format ?? (await detectFormat(contents, options.encoding));
    checkFormat(source.name, format, parts[0]);
    const partOptions = { ...options, format, decimal };
    const table = (await openTable(contents, format, partOptions)) as Table;
    // A later part may have only numbers such as 1,250, which do not show the decimal mark.
    if (table.numberFormat?.decimalMark === COMMA) decimal = "comma";
    parts.push({ table, source, options: partOptions, partition });
  }
  if (parts.length === 0)
    throw new InputError(`${tableName} has no data files. Name a table, or a directory of parts.`);
  if (options.header === undefined) await restoreHeaders(parts);
  for (const { table, partition } of parts) for (const name of table.columns) partition.delete(name);
  return parts;
}

function checkFormat(name: string, format: Format, first: Part | undefined): void {
  const advice = "Name one file, or move the files that are not parts of the table.";
  if (first && first.options.format !== format) {
    const formats = `${first.source.name} is ${first.options.format}, but ${name} is ${format}`;
    throw new InputError(`The parts differ in their format: ${formats}. ${advice}`);
  }
  if (!PART_FORMATS.has(format)) {
    throw new InputError(
      `${name} is ${format}, but the parts of a table must be CSV, Parquet or JSON Lines. ${advice}`,
    );
  }
}

/** A part with few rows may be too short for its header to be detected. Reopens those that have another's header. */
async function restoreHeaders(parts: Part[]): Promise<void> {
  const hasHeader = ({ table: { columns } }: Part): boolean =>
    columns.join() !== createDefaultNames(columns.length).join();
  const expectedNames = new Set(parts.find(hasHeader)?.table.columns);
  for (const part of parts) {
    if (expectedNames.size === 0 || part.options.format !== "csv" || hasHeader(part)) continue;
    const options = { ...part.options, header: true };
    // The first row may be data with equal values, which are invalid as names. The caller reports the difference.
    const table = await openTable(await decompressSource(part.source), "csv", options).catch(() => undefined);
    if (table?.columns.every((name) => expectedNames.has(name))) Object.assign(part, { table, options });
  }
}
