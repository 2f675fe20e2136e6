import type { Remedy } from "@tightfit/core";

/** The status of a number: certified up to rounding error, valid with a stated probability, or an estimate. */
export type Basis = "certified" | "probability" | "estimate";

export type Tone = "good" | "caution" | "neutral";

/** The status of a displayed value. `basis` is undefined for inputs and counts. */
export interface Claim {
  basis?: Basis;
  /** The probability with which the claim holds, such as 0.95. */
  level?: number;
}

/** Options that the reader can set. They are displayed as flags, or as buttons in an interactive page. */
export interface Advice {
  remedies?: readonly Remedy[];
  /** Whether `remedies` are alternatives (the default), or must all be applied. */
  remedyMode?: "any" | "all";
}

/** The part of a report in which a figure is displayed. */
export type FigureSection = "error" | "cross-validation" | "effects" | "diagnostics";

export interface Fact extends Claim, Advice {
  label: string;
  value: string;
  detail?: string;
}

export interface TableColumn extends Claim {
  label: string;
  /** By default the first column is left-aligned, and the others are right-aligned. */
  align?: "left" | "right";
}

export interface TableContent {
  columns: TableColumn[];
  rows: string[][];
  caption?: string;
  /** The maximum number of rows in terminal output. */
  brief?: number;
}

export type Block =
  | { kind: "heading"; text: string }
  | { kind: "paragraph"; text: string }
  | { kind: "list"; items: string[] }
  | ({ kind: "note"; text: string; tone: Tone } & Advice)
  | { kind: "facts"; facts: Fact[] }
  | { kind: "plots"; section?: FigureSection }
  | ({ kind: "table" } & TableContent);

/** A result as a structured document. Every string is plain text, which each renderer escapes for its output format. */
export interface Report {
  title: string;
  verdict: { tone: Tone; text: string };
  /** How the input was read and fitted, such as the columns that were excluded. Every layout shows them after the verdict. */
  notes?: readonly string[];
  blocks: Block[];
}

export function heading(text: string): Block {
  return { kind: "heading", text };
}

export function paragraph(text: string): Block {
  return { kind: "paragraph", text };
}

export function list(items: string[]): Block {
  return { kind: "list", items };
}

export function note(text: string, tone: Tone = "neutral", advice: Advice = {}): Block {
  return { kind: "note", text, tone, remedies: advice.remedies, remedyMode: advice.remedyMode };
}

/** Returns one note block for each entry of the report's `notes`. */
export function createNoteBlocks({ notes = [] }: Report): Block[] {
  return notes.map((text) => note(text));
}

export function facts(rows: Array<Fact | false | null | undefined>): Block {
  return { kind: "facts", facts: rows.filter((row): row is Fact => Boolean(row)) };
}

export function table(content: TableContent): Block {
  return { kind: "table", ...content };
}

/**
 * Marks the position of the figures of `section` in HTML output. Without `section`, it marks the position of all other
 * figures, which by default follow the first facts block.
 */
export function figurePlaceholder(section?: FigureSection): Block {
  return { kind: "plots", section };
}

/** Flattens `items` by one level and removes falsy entries. */
export function blocks(...items: Array<Block | Block[] | false | null | undefined>): Block[] {
  return items.flat().filter((item): item is Block => Boolean(item));
}

/** Returns the last component of `path`, so that a shared report does not disclose directory names. */
export function getFileName(path: string): string {
  return path.split(/[/\\]/).at(-1)!;
}

/** Returns the notes of a result, with the path of its table replaced by the file name. */
export function getShareableNotes({ notes, table: path }: { notes: readonly string[]; table: string }): string[] {
  return notes.map((text) => text.replaceAll(path, () => getFileName(path)));
}
