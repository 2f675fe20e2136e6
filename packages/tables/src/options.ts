import {
  booleanType,
  choiceType,
  defineOptions,
  SIGNAL_OPTIONS,
  textType,
  type OptionSchema,
  type OptionValues,
} from "@tightfit/core/internal";

export const FORMATS = ["csv", "xlsx", "parquet", "json", "jsonl", "npy", "svmlight", "matrix-market"] as const;

export type Format = (typeof FORMATS)[number];

export const FILE_OPTIONS = defineOptions("Reading the file (inferred unless given)", {
  /** The file's format. `"csv"` is any delimited text, and `"jsonl"` is JSON Lines. */
  format: { type: choiceType(FORMATS), placeholder: "format", description: "the file's format" },
  /** The name of a workbook's sheet. */
  sheet: { type: textType(), placeholder: "name", description: "the sheet of a workbook" },
  /** One character, or the word `"tab"`. */
  separator: { type: textType(), placeholder: "character", description: 'the field separator, such as ";" or tab' },
  /** The decimal mark of numbers in text. */
  decimal: { type: choiceType(["point", "comma"]), placeholder: "mark", description: "the decimal mark" },
  /** A label that `TextDecoder` accepts. By default text is UTF-8, unless it starts with a UTF-16 byte-order mark. */
  encoding: {
    type: textType(),
    placeholder: "name",
    description: "the encoding of text that is not UTF-8, such as windows-1252",
  },
  /** Whether the first row contains the column names. */
  header: {
    type: booleanType(),
    description: "the first row contains the column names",
    negatedDescription: "the first row contains data",
  },
  /** Reads each row of the file as a column of the table. */
  transpose: { type: booleanType(), description: "read each row of the file as a column", default: false },
});

/** The options of `readTable`. */
export const READ_OPTIONS: OptionSchema = { ...FILE_OPTIONS, ...SIGNAL_OPTIONS };

/** How a file is read. The layout is inferred from the file, except where an option sets it. */
export interface ReadOptions extends OptionValues<typeof FILE_OPTIONS>, OptionValues<typeof SIGNAL_OPTIONS> {}
