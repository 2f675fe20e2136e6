import type { ReadOptions } from "../options.js";
import type { Source } from "../source.js";
import type { Table } from "../table.js";

/** One file of a table that is stored in several. */
export interface Part {
  table: Table;
  source: Source;
  /** The options with which `readTable` gives `table` for `source`. */
  options: ReadOptions;
  /** The value of each partition key that is not also a column of `table`. "" is missing. */
  partition: Map<string, string>;
}
