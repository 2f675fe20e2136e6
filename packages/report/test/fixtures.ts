import { facts, heading, list, note, paragraph, table } from "../dist/internal.js";

/** Returns a report with `text` in every string of every kind of block. */
export function createRepeatedTextReport(text: string) {
  return {
    title: text,
    verdict: { tone: "neutral" as const, text },
    blocks: [
      heading(text),
      paragraph(text),
      list([text]),
      note(text),
      facts([{ label: text, value: text, detail: text }]),
      table({ columns: [{ label: text }], rows: [[text]], caption: text }),
    ],
  };
}
