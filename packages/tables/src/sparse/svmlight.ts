import { InputError } from "@tightfit/core";
import { checkLimit, LIMITS } from "../limits.js";
import { quote } from "../names.js";
import type { ReadOptions } from "../options.js";
import type { Source } from "../source.js";
import type { SparseTable } from "../table.js";
import { forEachLine } from "../text.js";
import { SparseTableBuilder } from "./builder.js";

/**
 * Reads lines of `response index:value index:value ...`. A column is named after its index, so that the files for
 * fitting and for predicting agree whether or not they use index 0.
 */
export async function readSvmlight(source: Source, options: ReadOptions): Promise<SparseTable> {
  const { name } = source;
  if (options.transpose)
    throw new InputError(`${name} is an svmlight file, which has a response for each row and cannot be transposed.`);
  const builder = new SparseTableBuilder(name);
  const response: number[] = [];
  let [firstIndex, lastIndex] = [1, 0];
  await forEachLine(source, options, "#", ([label, ...pairs], line) => {
    const row = response.push(builder.parseFiniteNumber(label, line)) - 1;
    checkLimit(name, response.length, "rows or more", LIMITS.sparseDimension);
    for (const pair of pairs) {
      if (pair.startsWith("qid:")) continue;
      const colonIndex = pair.indexOf(":");
      if (colonIndex < 0) throw builder.createError(line, `${quote(pair)} is not of the form index:value.`);
      const index = builder.parseInteger(pair.slice(0, colonIndex), line, "index", 0, LIMITS.sparseDimension);
      builder.addEntry(row, index, builder.parseFiniteNumber(pair.slice(colonIndex + 1), line));
      firstIndex = Math.min(firstIndex, index);
      lastIndex = Math.max(lastIndex, index);
    }
  });
  if (response.length === 0) throw new InputError(`${name} is empty.`);
  const table = builder.build(response.length, firstIndex, lastIndex);
  if (firstIndex === 0) table.notes.push(`${name} counts its columns from 0, so they are named x0, x1 and so on.`);
  return { ...table, response: Float64Array.from(response) };
}
