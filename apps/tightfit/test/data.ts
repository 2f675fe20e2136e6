import { randomStream } from "../dist/index.js";

/** Returns rows of predictors, and a response that depends on the first two columns. */
export function createData(rowCount: number, columnCount: number) {
  const random = randomStream(1, "test data");
  const x = Array.from({ length: rowCount }, () => Array.from(random.normals(columnCount)));
  return { x, y: x.map((row) => 2 * row[0] - row[1] + random.normal()) };
}
