import { InputError } from "@tightfit/core";
import Papa from "papaparse";
import { PREVIEW_ROWS } from "../layout/layout.js";
import { checkLimit, LIMITS } from "../limits.js";
import { quote } from "../names.js";

export interface Dialect {
  separator: string;
  /** Whether any sequence of spaces and tabs is one separator. See {@link collapseWhitespace}. */
  isAligned: boolean;
}

export interface CsvRecord {
  fields: string[];
  /** The index in the text after the record. */
  end: number;
  errorCode: Papa.ParseError["code"] | undefined;
}

interface Candidate extends Dialect {
  records: string[][];
  /** The fraction of rows that have the median number of fields, or 0 if that number is 1. */
  score: number;
}

/** In order of preference: commas also occur inside the cells of other dialects. */
const SEPARATORS = ["\t", ";", "|", ","];

const MIN_SCORE = 0.4;

/** Chooses the dialect that gives the most rows one width. Papa Parse's guess is misled by titles and decimal commas. */
export function detectDialect(text: string, separatorOption: string | undefined): Dialect {
  if (separatorOption !== undefined) {
    const separator = separatorOption === "tab" || separatorOption === "\\t" ? "\t" : separatorOption;
    if (separator === " ") return detectSpaceDialect(text);
    if (/^[\t -~]$/.test(separator) && !/[\w".+-]/.test(separator)) return { separator, isAligned: false };
    throw new InputError(`${quote(separator)} cannot be a separator: give one character such as ";", or the word tab.`);
  }
  let best: Candidate = { separator: ",", isAligned: false, records: [], score: MIN_SCORE };
  for (const separator of SEPARATORS.filter((character) => text.includes(character))) {
    const candidate = scoreDialect(text, separator, false);
    if (candidate.score > best.score) best = candidate;
  }
  const isSplitIncomplete =
    2 * best.records.filter((fields) => fields.some(hasSeveralValues)).length >= best.records.length;
  if (isSplitIncomplete && text.includes(" ") && !isQuantityColumn(text)) {
    const candidate = detectSpaceDialect(text);
    if (candidate.score > MIN_SCORE && candidate.score >= best.score) return candidate;
  }
  return best;
}

/** Whether the text is one column of numbers with units, such as `60 bhp`, under a one-word header. */
function isQuantityColumn(text: string): boolean {
  const [header, ...lines] = text.trim().split("\n", PREVIEW_ROWS);
  // The last line of a longer text may be truncated, and a missing cell is a single token.
  return /^\S+$/.test(header.trim()) && lines.every((line) => /^(\S*|[-+]?[\d.,]+ [^\s\d.+-]\S*)$/.test(line.trim()));
}

/** Single spaces can delimit an empty field, so they are kept unless collapsing them fits at least as well. */
function detectSpaceDialect(text: string): Candidate {
  const single = scoreDialect(text, " ", false);
  const collapsedText = collapseWhitespace(text);
  const aligned = collapsedText === text ? single : scoreDialect(collapsedText, " ", true);
  return aligned.score >= single.score ? aligned : single;
}

function scoreDialect(text: string, separator: string, isAligned: boolean): Candidate {
  const { data } = Papa.parse<string[]>(text, { delimiter: separator, newline: "\n", preview: PREVIEW_ROWS });
  const nonBlank = data.filter((fields) => fields.length > 1 || fields[0].trim() !== "");
  const uncommented = nonBlank.filter((fields) => !fields[0].startsWith("#"));
  const records = uncommented.length > 0 ? uncommented : nonBlank;
  const widths = records.map((fields) => fields.length).sort((a, b) => a - b);
  const medianWidth = widths[widths.length >> 1];
  const score = medianWidth > 1 ? widths.filter((width) => width === medianWidth).length / widths.length : 0;
  return { separator, isAligned, records, score };
}

/** Whether a field starts with a number that spaces separate from another value. Grouped digits are one number. */
function hasSeveralValues(field: string): boolean {
  return (
    field.includes(" ") &&
    /^ *-?[\d.]+( +-?[\d.]+( |$)| {2,}\S)/.test(field) &&
    !/^ *-?\d{1,3}( \d{3})+([.,]\d+)?( \D.*| *)$/.test(field)
  );
}

/** Trims each line, and replaces each sequence of spaces and tabs outside quotes by one space. */
export function collapseWhitespace(text: string): string {
  return text.replace(
    /("[^"\n]*")|(?<![^\n])[ \t]+|[ \t]+(?=\n)|([ \t])[ \t]*/g,
    (_, quoted?: string, gap?: string) => quoted ?? (gap ? " " : ""),
  );
}

export function splitRecords(text: string, separator: string): CsvRecord[] {
  const records: CsvRecord[] = [];
  // Papa Parse takes a quote after a space for text. Swapping the two keeps every index, and cells are trimmed later.
  const escaped = RegExp.escape(separator);
  const quotedField = new RegExp(`(?<=^|[\\n${escaped}])( *)"([^"]*(?:""[^"]*)*)("(?= *[\\n${escaped}])|$)`, "g");
  const hasSpacedQuote = separator !== " " && text.includes(' "');
  Papa.parse<string[]>(hasSpacedQuote ? text.replace(quotedField, '"$1$2$3') : text, {
    delimiter: separator,
    newline: "\n",
    step: ({ data, errors, meta }) => void records.push({ fields: data, end: meta.cursor, errorCode: errors[0]?.code }),
  });
  return records;
}

/** Refuses a line that must exceed the column or cell limit, before it is split into fields. */
export function checkLineSizes(fileName: string, text: string): void {
  if (text.length <= LIMITS.columns) return;
  for (const line of text.split("\n").filter(({ length }) => length > LIMITS.columns)) {
    const fieldCount = 1 + Math.max(...[...SEPARATORS, " "].map((separator) => countSeparators(line, separator)));
    checkLimit(fileName, fieldCount, "columns or more", LIMITS.columns);
    checkLimit(fileName, Math.floor(line.length / fieldCount) - 1, "characters or more in one cell", LIMITS.cellLength);
  }
}

/** Stops at the column limit. Consecutive spaces count once. */
function countSeparators(line: string, separator: string): number {
  let count = 0;
  for (
    let index = line.indexOf(separator);
    index >= 0 && count < LIMITS.columns;
    index = line.indexOf(separator, index + 1)
  ) {
    if (separator !== " " || line[index - 1] !== " ") count++;
  }
  return count;
}
