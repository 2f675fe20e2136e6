import { defineOptions, integerType, SEED_OPTIONS, type OptionValues } from "@tightfit/core/internal";
import type { CommandDefinition } from "../command.js";

const MAX_ROW_COUNT = 1_000_000;

const EXAMPLE_OPTIONS = defineOptions("Options", {
  rows: {
    type: integerType(1, MAX_ROW_COUNT),
    placeholder: "count",
    description: "the number of sales",
    default: 2000,
  },
});

export type ExampleFlags = OptionValues<typeof EXAMPLE_OPTIONS> & OptionValues<typeof SEED_OPTIONS>;

export const EXAMPLE_COMMAND: CommandDefinition = {
  name: "example",
  summary: "print a simulated table of house sales",
  description:
    "Prints simulated house sales as CSV, with categories, dates and missing cells, to try the other commands on. " +
    "Each seed gives an independent sample of the same market.",
  examples: ["tightfit example > houses.csv", "tightfit example --seed 2 --rows 500 > test.csv"],
  options: { ...EXAMPLE_OPTIONS, ...SEED_OPTIONS },
};
