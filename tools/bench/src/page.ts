import { readFileSync, writeFileSync } from "node:fs";

const PAGE_URL = new URL("../../../apps/docs/reference/benchmarks.md", import.meta.url);

/** Splits the page into the text before, inside and after the generated part with this name. */
function splitAround(part: string, file: URL): [string, string, string] {
  const pattern = new RegExp(`^(.*<!-- begin ${part} -->)(.*)(<!-- end ${part} -->.*)$`, "s");
  const match = pattern.exec(readFileSync(file, "utf8"));
  if (match === null) throw new Error(`The benchmark page has no part marked "${part}".`);
  return [match[1], match[2], match[3]];
}

export function writeChart(svg: string): void {
  writeFileSync(new URL("benchmarks.svg", PAGE_URL), svg);
}

export function writePart(part: string, markdown: string, file = PAGE_URL): void {
  const [before, , after] = splitAround(part, file);
  writeFileSync(file, `${before}\n\n${markdown}\n\n${after}`);
}

export function formatTableRow(cells: (string | number)[]): string {
  return `| ${cells.map((cell) => String(cell).replaceAll("|", "\\|")).join(" | ")} |`;
}

export function formatTable(headings: string[], rows: string[]): string {
  return [formatTableRow(headings), formatTableRow(headings.map(() => "---")), ...rows].join("\n");
}
