// Reports are rendered without a font engine, and displayed in the reader's system font. Text is therefore measured by
// character class, with the advance widths of the widest common system fonts, Verdana and DejaVu Sans.
import getTerminalWidth from "fast-string-width";

/** The font size of plot labels, in pixels. */
export const LABEL_FONT_SIZE = 12.5;

/** Advance widths in em. The first matching pattern applies. */
const ADVANCE_WIDTHS: Array<[RegExp, number]> = [
  [/^\p{Extended_Pictographic}/u, 1.3],
  [/^[ilj .,:;'|]/, 0.34],
  [/^[Iftr()[\]/!-]/, 0.43],
  [/^[mwMW@%…]/, 1],
  [/^[=+<>~^#&×−]/, 0.84],
  [/^[A-Z]/, 0.77],
  [/^[ -~]/, 0.64],
  [/^\p{Lu}/u, 0.95],
];
const DEFAULT_ADVANCE_WIDTH = 0.75;
/** A shorter common prefix is displayed in any case, so it needs no anchor. */
const MIN_COMMON_PREFIX_LENGTH = 4;
const MAX_DIVERGENCE_ANCHORS = 3;
/** A character after an anchor costs its distance from the anchor. One before it costs this much more. */
const LEFT_CONTEXT_COST = 12;
const MAX_WORD_PREFIX_LENGTH = 4;
const SUFFIX_LENGTH = 6;

const segmenter = new Intl.Segmenter("en");

/** Returns an upper estimate of the width of `text` in a plot, in pixels. */
export function measureText(text: string): number {
  return splitGraphemes(text).reduce((width, grapheme) => width + LABEL_FONT_SIZE * getAdvanceWidth(grapheme), 0);
}

export function measureWidestText(texts: readonly string[]): number {
  return Math.max(0, ...texts.map(measureText));
}

/**
 * Shortens each of `names` to `maxWidth` pixels, and keeps the characters that distinguish it from the others. The
 * results are distinct: a label that would repeat an earlier one is prefixed with its position.
 */
export function abbreviateLabels(names: readonly string[], maxWidth: number): string[] {
  const graphemeLists = names.map(splitGraphemes);
  const labels: string[] = [];
  for (const [index, graphemes] of graphemeLists.entries()) {
    const anchors = findAnchors(graphemes, graphemeLists);
    const label = elideText(graphemes, anchors, maxWidth);
    const prefix = `${index + 1}: `;
    labels.push(
      labels.includes(label) ? prefix + elideText(graphemes, anchors, maxWidth - measureText(prefix)) : label,
    );
  }
  return labels;
}

/** Splits `text` after collapsing its white space, as SVG does. */
function splitGraphemes(text: string): string[] {
  return Array.from(segmenter.segment(text.replace(/\s+/g, " ").trim()), ({ segment }) => segment);
}

function getAdvanceWidth(grapheme: string): number {
  const baseCharacter = grapheme.normalize("NFD");
  const match = ADVANCE_WIDTHS.find(([pattern]) => pattern.test(baseCharacter));
  return match?.[1] ?? (getTerminalWidth(grapheme) > 1 ? 1 : DEFAULT_ADVANCE_WIDTH);
}

/**
 * Returns the indices at which the kept runs begin: the start of `name`, and its last points of divergence from
 * `otherNames` with the start of their words, or else its suffix.
 */
function findAnchors(name: string[], otherNames: string[][]): number[] {
  const prefixLengths = otherNames.map((other) => name.findIndex((grapheme, i) => grapheme !== other[i]));
  const divergenceIndices = [...new Set(prefixLengths)]
    .filter((length) => length >= MIN_COMMON_PREFIX_LENGTH)
    .sort((a, b) => b - a)
    .slice(0, MAX_DIVERGENCE_ANCHORS);
  if (divergenceIndices.length === 0) return [0, name.length - SUFFIX_LENGTH];
  const findWordStart = (index: number): number =>
    Math.max(
      name.slice(0, index).findLastIndex((grapheme) => /[^\p{L}\p{N}]/u.test(grapheme)) + 1,
      index - MAX_WORD_PREFIX_LENGTH,
    );
  return [0, ...divergenceIndices, ...divergenceIndices.map(findWordStart)];
}

/** Keeps the graphemes nearest to `anchors` that fit in `maxWidth`, and replaces each omitted run with an ellipsis. */
function elideText(graphemes: string[], anchors: number[], maxWidth: number): string {
  if (measureText(graphemes.join("")) <= maxWidth) return graphemes.join("");
  const costs = graphemes.map((_, i) =>
    Math.min(...anchors.map((anchor) => (i >= anchor ? i - anchor : LEFT_CONTEXT_COST + anchor - i))),
  );
  const keptIndices = new Set<number>();
  let label = "…";
  for (const index of [...costs.keys()].sort((a, b) => costs[a] - costs[b])) {
    keptIndices.add(index);
    const candidate = graphemes
      .map((grapheme, i) => (keptIndices.has(i) ? grapheme : i === 0 || keptIndices.has(i - 1) ? "…" : ""))
      .join("");
    if (measureText(candidate) > maxWidth) break;
    label = candidate;
  }
  return label;
}
