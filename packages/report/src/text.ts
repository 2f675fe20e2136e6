import displayWidth from "fast-string-width";
import {
  createNoteBlocks,
  type Advice,
  type Block,
  type Fact,
  type Report,
  type TableContent,
  type Tone,
} from "./document.js";
import { formatAdvice } from "./errors.js";
import { getAlignment, formatClaim, escapeControlCharacters } from "./layout.js";
import { formatCount } from "./numbers.js";

export interface TextOptions {
  /** The line width for wrapping text. Tables are not wrapped. */
  width?: number;
  colour?: boolean;
}

const ANSI_STYLES = { bold: "1", dim: "2", good: "1;32", caution: "1;33", neutral: "1" } satisfies Record<
  Tone | "bold" | "dim",
  string
>;
const INDENT = "  ";

interface TextLayout {
  width: number;
  applyStyle: (style: keyof typeof ANSI_STYLES, text: string) => string;
}

/** Renders a report for a terminal. Control characters in its text are escaped. */
export function toText(report: Report, { width = 100, colour = false }: TextOptions = {}): string {
  const layout: TextLayout = {
    width,
    applyStyle: (style, text) => (colour ? `\x1b[${ANSI_STYLES[style]}m${text}\x1b[0m` : text),
  };
  const sections = [
    wrapText(report.title, width).map((textLine) => layout.applyStyle("bold", textLine)),
    wrapText(report.verdict.text, width).map((textLine) => layout.applyStyle(report.verdict.tone, textLine)),
    ...[...createNoteBlocks(report), ...report.blocks].map((block) => renderBlock(block, layout)),
  ];
  const nonEmptySections = sections.filter((lines) => lines.length > 0);
  return `${nonEmptySections.map((lines) => lines.join("\n")).join("\n\n")}\n`;
}

function renderBlock(block: Block, layout: TextLayout): string[] {
  switch (block.kind) {
    case "heading":
      return [layout.applyStyle("bold", escapeControlCharacters(block.text))];
    case "paragraph":
      return wrapText(block.text, layout.width);
    case "list":
      return block.items.flatMap((item) => wrapWithHangingIndent(`${INDENT}- `, item, layout.width));
    case "note": {
      const prefix = block.tone === "caution" ? "Caution: " : "Note: ";
      const lines = [...wrapWithHangingIndent(prefix, block.text, layout.width), ...renderAdvice(block, prefix)];
      return block.tone === "caution" ? lines.map((textLine) => layout.applyStyle("caution", textLine)) : lines;
    }
    case "facts":
      return renderFacts(block.facts, layout);
    case "plots":
      return [];
    case "table":
      return renderTable(block, layout);
  }
}

function renderFacts(facts: Fact[], layout: TextLayout): string[] {
  const labels = facts.map((fact) => escapeControlCharacters(fact.label));
  const labelWidth = getMaxWidth(labels);
  return facts.flatMap((fact, index) => {
    const prefix = `${INDENT}${padCell(labels[index], labelWidth, "left")}  `;
    const claim = formatClaim(fact);
    const details = wrapWithHangingIndent(" ".repeat(displayWidth(prefix)), fact.detail ?? "", layout.width);
    return [
      ...wrapWithHangingIndent(prefix, claim ? `${fact.value} [${claim}]` : fact.value || "-", layout.width),
      ...details.map((textLine) => layout.applyStyle("dim", textLine)),
      ...renderAdvice(fact, prefix),
    ];
  });
}

/** Renders the remedies on one line, indented by the width of `prefix`. It is not wrapped, so that it can be copied. */
function renderAdvice(advice: Advice, prefix: string): string[] {
  const text = escapeControlCharacters(formatAdvice(advice));
  return text === "" ? [] : [" ".repeat(displayWidth(prefix)) + text];
}

function renderTable({ columns, rows, caption, brief = Infinity }: TableContent, layout: TextLayout): string[] {
  const labels = columns.map((column) => escapeControlCharacters(column.label));
  const claims = columns.map(formatClaim).map((claim) => (claim ? `[${claim}]` : ""));
  const body = rows.slice(0, brief).map((row) => row.map(escapeControlCharacters));
  const widths = columns.map((_, j) => getMaxWidth([labels, claims, ...body].map((row) => row[j])));
  const textLine = (cells: string[]): string =>
    (INDENT + columns.map((column, j) => padCell(cells[j], widths[j], getAlignment(column, j))).join("  ")).trimEnd();
  return [
    ...wrapText(caption ?? "", layout.width),
    layout.applyStyle("bold", textLine(labels)),
    ...(claims.some(Boolean) ? [layout.applyStyle("dim", textLine(claims))] : []),
    ...body.map(textLine),
    ...(rows.length > body.length ? [`${INDENT}... and ${formatCount(rows.length - body.length)} more`] : []),
  ];
}

/** Wraps `text` with `prefix` on the first line and an indent of equal width on the others. */
function wrapWithHangingIndent(prefix: string, text: string, width: number): string[] {
  const indent = " ".repeat(displayWidth(prefix));
  return wrapText(text, Math.max(width - indent.length, 30)).map(
    (textLine, index) => (index === 0 ? prefix : indent) + textLine,
  );
}

function wrapText(text: string, width: number): string[] {
  const lines: string[] = [];
  for (const word of escapeControlCharacters(text).match(/[^ ]+/g) ?? []) {
    const joined = `${lines.at(-1)} ${word}`;
    if (lines.length > 0 && displayWidth(joined) <= width) lines[lines.length - 1] = joined;
    else lines.push(word);
  }
  return lines;
}

function getMaxWidth(cells: string[]): number {
  return cells.reduce((width, cell) => Math.max(width, displayWidth(cell)), 0);
}

function padCell(cell: string, width: number, align: "left" | "right"): string {
  const padding = " ".repeat(width - displayWidth(cell));
  return align === "left" ? cell + padding : padding + cell;
}
