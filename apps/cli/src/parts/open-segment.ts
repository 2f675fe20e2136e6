import { readTable, type ReadOptions, type Table } from "@tightfit/tables";
import { createPartsTable, type Part, type PartsSchema, type PartsTable } from "@tightfit/tables/parts";
import { createPathSource } from "../file-source.js";

/** Consecutive parts of a directory, as plain data. */
export interface Segment {
  schema: PartsSchema;
  parts: { path: string; options: ReadOptions; partition: Part["partition"] }[];
}

export async function openSegment({ schema, parts }: Segment): Promise<PartsTable> {
  const opened: Part[] = [];
  for (const { path, options, partition } of parts) {
    const source = createPathSource(path);
    opened.push({ table: (await readTable(source, options)) as Table, source, options, partition });
  }
  return createPartsTable(schema, opened);
}
