import { parseNumber } from "./numbers.js";

/** One line of CSV, with its line end. Text that a spreadsheet would run as a formula gets a leading apostrophe. */
export function csvLine(cells: readonly (string | number)[]): string {
  return `${cells.map((cell) => (typeof cell === "number" ? formatNumberField(cell) : formatTextField(cell))).join(",")}\n`;
}

function formatNumberField(value: number): string {
  return Number.isNaN(value) ? "NA" : String(value);
}

function formatTextField(text: string): string {
  // Control characters could also act as terminal escape sequences.
  const printable = text.replace(/[^\P{Cc}\n\t]/gu, "\uFFFD");
  const isFormula = /^\s*[=+\-@＝＋－＠]/.test(printable) && !Number.isFinite(parseNumber(printable));
  const escaped = isFormula ? `'${printable}` : printable;
  // Semicolons and tabs split cells in some spreadsheets, where what follows them would start a cell.
  return /[",;\t\n]/.test(escaped)
    ? `"${escaped.replaceAll('"', '""').replace(/([;\t\n]\s*)([=+\-@])/g, "$1'$2")}"`
    : escaped;
}
