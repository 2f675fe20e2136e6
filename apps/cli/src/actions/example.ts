import { simulateHouseSales } from "@tightfit/regression";
import { csvLine } from "@tightfit/tables";
import type { ExampleFlags } from "../commands/example.js";
import { print } from "../output.js";

export async function runExample({ rows, seed }: ExampleFlags): Promise<void> {
  const sales = simulateHouseSales(rows, seed);
  await print(csvLine(Object.keys(sales[0])));
  await print(
    sales.values().map((sale) => csvLine(Object.values<string | number | null>({ ...sale }).map((cell) => cell ?? ""))),
  );
}
