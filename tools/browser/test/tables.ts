import { Sampler } from "@tightfit/testing";

/** A column name that logs an error if it is parsed as markup. */
export const MARKUP_NAME = "<script>console.error(1)</script><img src=x>";

/** A CSV table whose response, y, depends on the first three columns. */
export function createCsv(rowCount: number, columnCount: number): string {
  const random = new Sampler(1);
  const names = Array.from({ length: columnCount }, (_, j) => (j === 0 ? MARKUP_NAME : `x${j + 1}`));
  const lines = Array.from({ length: rowCount }, () => {
    const x = Array.from(random.normals(columnCount));
    return [...x, 3 * x[0] - 2 * x[1] + x[2] + random.normal()].map((value) => value.toFixed(4));
  });
  return [[...names, "y"], ...lines].join("\n");
}

/** A CSV table whose response, y, is of the order of `scale` and depends on every column in `names`. */
export function createNamedCsv(names: string[], scale: number): string {
  const random = new Sampler(1);
  const lines = Array.from({ length: 80 }, () => {
    const x = Array.from(random.normals(names.length));
    return [...x, scale * x.reduce((sum, value, j) => sum + (j % 3 ? value : -value), 10 + random.normal())];
  });
  return [[...names, "y"], ...lines].join("\n");
}

/** The header and rows of a table with a column for each role that an option can assign. */
export function createStudyRows(): Array<Array<string | number>> {
  const random = new Sampler(2);
  const rows = Array.from({ length: 60 }, (_, i) => {
    const [a, b, noise] = random.normals(3);
    const y = 20 + 3 * a - 2 * b + a * a + (i % 3) + noise;
    return [a.toFixed(3), b.toFixed(3), ["small", "medium", "large"][i % 3], 1 + (i % 6), y.toFixed(3)];
  });
  return [["a", "b", "size", "site", "y"], ...rows];
}

export const formatRows = (rows: unknown[][], separator = ",") => rows.map((row) => row.join(separator)).join("\n");
