import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { randomStream } from "@tightfit/core";

/** A public table as it was published, with categories and missing cells. The benchmark page credits each. */
export interface ModelingTable {
  name: string;
  response: string;
  /** Identifiers, and columns that determine the response. */
  ignored?: string[];
}

export const MODELING_TABLES: ModelingTable[] = [
  { name: "ames-raw", response: "price", ignored: ["rownames", "Order", "PID"] },
  { name: "auto-mpg", response: "mpg", ignored: ["name"] },
  { name: "bikeshare-hourly", response: "bikers", ignored: ["casual", "registered"] },
  { name: "boston", response: "medv" },
  { name: "carseats", response: "Sales" },
  { name: "college", response: "Outstate", ignored: ["rownames"] },
  { name: "concrete", response: "compressive_strength", ignored: ["rownames"] },
  { name: "diabetes", response: "y", ignored: ["fold"] },
  { name: "insurance", response: "charges" },
  { name: "wage", response: "wage", ignored: ["rownames", "logwage"] },
];

const TEST_FRACTION = 0.25;

/** Splits a CSV file with one line for each row at random, and writes both parts to `directory`. */
export function writeSplit(file: string, directory: string): { trainFile: string; testFile: string; rowCount: number } {
  const [header, ...lines] = readFileSync(file, "utf8").trimEnd().split(/\r?\n/);
  const shuffled = Array.from(randomStream(1, "test split").permutation(lines.length), (index) => lines[index]);
  const testLines = shuffled.splice(0, Math.floor(TEST_FRACTION * lines.length));
  const [trainFile, testFile] = [join(directory, "train.csv"), join(directory, "test.csv")];
  writeFileSync(trainFile, `${[header, ...shuffled].join("\n")}\n`);
  writeFileSync(testFile, `${[header, ...testLines].join("\n")}\n`);
  return { trainFile, testFile, rowCount: lines.length };
}
