// Helpers shared by the terminal and HTML renderers.
import type { Claim, TableColumn } from "./document.js";
import { formatPercent } from "./numbers.js";

export function formatClaim({ basis, level }: Claim): string | undefined {
  if (basis !== "probability") return basis;
  return level === undefined ? "with a probability" : `${formatPercent(level)} probability`;
}

export function getAlignment(column: TableColumn, index: number): "left" | "right" {
  return column.align ?? (index === 0 ? "left" : "right");
}

// Control characters, line separators and bidirectional formatting characters.
const CONTROL_CHARACTER_PATTERN = /[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;

/** Replaces each control character with its Unicode escape sequence. */
export function escapeControlCharacters(text: string): string {
  return text.replace(
    CONTROL_CHARACTER_PATTERN,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}
