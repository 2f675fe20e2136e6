// The steps of an analysis, as library calls and as commands. Runs both in Node and, bundled, in Chromium.
import { audit, evaluate, fit, predict, simulateHouseSales, type Model } from "@tightfit/regression";
import { csvLine, readTable } from "@tightfit/tables";
import { measureFastest, measureOnce, type Timed } from "./timing.js";
import { createWorkload } from "./workloads.js";

/** The large table of a step has this many times the rows of the small one. */
export const SIZE_FACTOR = 10;

const FORMULA = "log(price) ~ . - id + log(area) + spline(built) + spline(station) + log(area):district";
const PLAIN_OPTIONS = { response: "price", ignore: ["id"], missing: "indicator" as const };
const FORMULA_OPTIONS = { formula: FORMULA, missing: "indicator" as const };
const PLAIN_FLAGS = ["--response", "price", "--ignore", "id", "--missing", "indicator"];
const CORRELATED_COLUMN_COUNT = 60;

export interface Step {
  id: string;
  task: string;
  rowCount: number;
  /** The house sales of `tightfit example` by default. */
  table?: "correlated";
  format?: "json";
  call(table: Awaited<ReturnType<typeof readTable>>, model: Model): Promise<unknown>;
  getArguments(file: string, modelFile: string): string[];
}

function createPenaltyStep(id: string, description: string, penalty: string): Step {
  return {
    id,
    task: `\`fit\` with ${description}, ${CORRELATED_COLUMN_COUNT} columns`,
    rowCount: 500,
    table: "correlated",
    call: (table) => fit(table, { response: "y", penalty }),
    getArguments: (file) => ["fit", file, "--response", "y", "--penalty", penalty],
  };
}

const OVERLAPPING_GROUPS = Array.from({ length: CORRELATED_COLUMN_COUNT / 5 - 1 }, (_, group) =>
  Array.from({ length: 10 }, (__, offset) => `x${5 * group + offset + 1}`).join(),
).join("/");

export const STEPS: Step[] = [
  {
    id: "formula",
    task: "`fit` with a formula",
    rowCount: 10_000,
    call: (table) => fit(table, FORMULA_OPTIONS),
    getArguments: (file) => ["fit", file, "--formula", FORMULA, "--missing", "indicator"],
  },
  {
    id: "expand",
    task: "`fit` with `expand`",
    rowCount: 3000,
    call: (table) => fit(table, { ...PLAIN_OPTIONS, expand: true }),
    getArguments: (file) => ["fit", file, ...PLAIN_FLAGS, "--expand"],
  },
  {
    id: "evaluate",
    task: "`evaluate`",
    rowCount: 20_000,
    call: (table, model) => evaluate(model, table),
    getArguments: (file, modelFile) => ["evaluate", modelFile, file],
  },
  {
    id: "audit",
    task: "`audit`",
    rowCount: 3000,
    call: (table) => audit(table, PLAIN_OPTIONS),
    getArguments: (file) => ["audit", file, ...PLAIN_FLAGS, "--no-budget"],
  },
  {
    id: "json",
    task: "`fit` of a JSON file",
    rowCount: 10_000,
    format: "json",
    call: (table) => fit(table, PLAIN_OPTIONS),
    getArguments: (file) => ["fit", file, ...PLAIN_FLAGS],
  },
  {
    id: "predict",
    task: "`predict` with intervals",
    rowCount: 20_000,
    call: (table, model) => predict(model, table, { interval: 0.9 }),
    getArguments: (file, modelFile) => ["predict", modelFile, file, "--interval", "0.9"],
  },
  {
    id: "budget",
    task: "`audit` with an error budget",
    rowCount: 3000,
    call: (table) => audit(table, { ...PLAIN_OPTIONS, budget: true }),
    getArguments: (file) => ["audit", file, ...PLAIN_FLAGS],
  },
  createPenaltyStep("trend-filter", "the Lasso and a trend filter", "lasso+trend-filter"),
  createPenaltyStep("overlapping-groups", "overlapping groups", `group:${OVERLAPPING_GROUPS}`),
  createPenaltyStep("linear-constraints", "the Lasso and linear constraints", "lasso+zero-sum+sum(x1..x20)<=0.5"),
];

function listCorrelatedRows(rowCount: number): Record<string, number>[] {
  const { x, y } = createWorkload({ rowCount, columnCount: CORRELATED_COLUMN_COUNT, correlation: 0.7 });
  return Array.from(y, (response, row) => {
    const cells = Array.from({ length: x.columns }, (_, j) => [`x${j + 1}`, x.values[j * rowCount + row]] as const);
    return { ...Object.fromEntries(cells), y: response };
  });
}

/** Returns the text of the step's file. */
export function formatStepTable({ table, format }: Pick<Step, "table" | "format">, rowCount: number): string {
  const rows: object[] = table === "correlated" ? listCorrelatedRows(rowCount) : simulateHouseSales(rowCount, 2);
  if (format === "json") return JSON.stringify(rows);
  return [Object.keys(rows[0]), ...rows.map((row) => Object.values(row).map((cell) => cell ?? ""))]
    .map(csvLine)
    .join("");
}

/** Returns the model that `evaluate` and `predict` use. */
export async function fitStepModel(): Promise<Model> {
  return (await fit(simulateHouseSales(), FORMULA_OPTIONS)).model;
}

/** Times the library call of a step, from the bytes of its file. */
export async function measureStep({ id, rowCount }: Pick<Step, "id" | "rowCount">): Promise<Timed> {
  const step = STEPS.find((candidate) => candidate.id === id)!;
  const file = new File([formatStepTable(step, rowCount)], `table.${step.format ?? "csv"}`);
  const model = await fitStepModel();
  const callLibrary = async (): Promise<unknown> => step.call(await readTable(file), model);
  const { milliseconds } = await measureFastest(() => measureOnce(callLibrary));
  return { milliseconds };
}
