import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { serializeModel } from "@tightfit/regression";
import { fitStepModel, formatStepTable, measureStep, SIZE_FACTOR, STEPS, type Step } from "../analysis-steps.js";
import { checkAtMost, type BenchmarkCase, type Section } from "../benchmark-case.js";
import type { Measurement } from "../measurement.js";
import type { BenchmarkRunner } from "../runner.js";

export const MAX_TIME_GROWTH = 12;

/** Returns the library's measurement and the command's. */
async function measureSize(step: Step, rowCount: number, runner: BenchmarkRunner): Promise<Measurement[]> {
  const file = join(runner.directory, `table.${step.format ?? "csv"}`);
  const modelFile = join(runner.directory, "model.json");
  writeFileSync(file, formatStepTable(step, rowCount));
  writeFileSync(modelFile, serializeModel(await fitStepModel()));
  return [
    { name: `library, ${rowCount} rows`, ...(await measureStep({ id: step.id, rowCount })) },
    await runner.measureCommand(step.getArguments(file, modelFile), { name: `command, ${rowCount} rows`, runs: 1 }),
  ];
}

function createStepCase(step: Step): BenchmarkCase {
  return {
    id: `modeling/scaling-${step.id}`,
    task: `${step.task}, ${step.rowCount} and ${SIZE_FACTOR * step.rowCount} rows`,
    async run(runner) {
      const small = await measureSize(step, step.rowCount, runner);
      const large = await measureSize(step, SIZE_FACTOR * step.rowCount, runner);
      const checks = ["library", "command"].map((name, i) =>
        checkAtMost(
          `growth of the ${name}'s time`,
          large[i].milliseconds / small[i].milliseconds,
          MAX_TIME_GROWTH,
          "×",
        ),
      );
      return { ours: small[0], peers: [small[1], ...large], checks };
    },
  };
}

export default {
  title: "The steps of an analysis",
  order: 37,
  method:
    "tightfit alone, on the table of `tightfit example` or, for a penalty, a correlated Gaussian one. Each time includes reading the file.",
  cases: STEPS.map(createStepCase),
} satisfies Section;
