import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { bundle, launchChromium, measureSubmit, moveSlider, type Page, serve, SITE } from "@tightfit/browser";
import { formatStepTable, measureStep, SIZE_FACTOR, STEPS, type Step } from "../analysis-steps.js";
import { checkAtMost, type BenchmarkCase, type Section } from "../benchmark-case.js";
import type { Measurement } from "../measurement.js";
import { measurePath } from "../timed-path.js";
import type { WorkloadOptions } from "../workloads.js";
import { MAX_TIME_GROWTH } from "./analysis-scaling.js";

declare const benchmark: { measurePath: typeof measurePath; measureStep: typeof measureStep };

const MOVE_COUNT = 21;
const MAX_TIME_OVER_NODE = 1.5;
/** The longest that the playground's page may be unresponsive, in milliseconds. */
const MAX_TASK_MS = 500;

async function withChromium<Result>(callback: (page: Page) => Promise<Result>): Promise<Result> {
  const browser = await launchChromium();
  try {
    return await callback(await browser.newPage({ viewport: { width: 1280, height: 900 } }));
  } finally {
    await browser.close();
  }
}

function createPathCase(size: WorkloadOptions): BenchmarkCase {
  return {
    id: `browser/path-${size.rowCount}x${size.columnCount}`,
    task: `Lasso path, ${size.rowCount} × ${size.columnCount}`,
    async run() {
      const content = await bundle(new URL("../timed-path.js", import.meta.url), "benchmark");
      const ours = await withChromium(async (page) => {
        await page.addScriptTag({ content });
        return {
          name: "tightfit in Chromium",
          ...(await page.evaluate((options) => benchmark.measurePath(options), size)),
        };
      });
      const node = { name: "tightfit in Node", ...(await measurePath(size)) };
      return {
        ours,
        peers: [node],
        checks: [checkAtMost("time over Node's", ours.milliseconds / node.milliseconds, MAX_TIME_OVER_NODE, "×")],
      };
    },
  };
}

function createStepCase({ id, task, rowCount: smallRowCount }: Step): BenchmarkCase {
  const rowCounts = [smallRowCount, SIZE_FACTOR * smallRowCount];
  return {
    id: `browser/step-${id}`,
    task: `${task}, ${rowCounts.join(" and ")} rows`,
    async run() {
      const content = await bundle(new URL("../analysis-steps.js", import.meta.url), "benchmark");
      const chromium: Measurement[] = [];
      await withChromium(async (page) => {
        await page.addScriptTag({ content });
        for (const rowCount of rowCounts) {
          const timed = await page.evaluate((size) => benchmark.measureStep(size), { id, rowCount });
          chromium.push({ name: `Chromium, ${rowCount} rows`, ...timed });
        }
      });
      const node: Measurement[] = [];
      for (const rowCount of rowCounts)
        node.push({ name: `Node, ${rowCount} rows`, ...(await measureStep({ id, rowCount })) });
      const [small, large] = chromium;
      return {
        ours: small,
        peers: [node[0], large, node[1]],
        checks: [
          ...rowCounts.map((rowCount, size) =>
            checkAtMost(
              `time over Node's on ${rowCount} rows`,
              chromium[size].milliseconds / node[size].milliseconds,
              MAX_TIME_OVER_NODE,
              "×",
            ),
          ),
          checkAtMost("growth of the time", large.milliseconds / small.milliseconds, MAX_TIME_GROWTH, "×"),
        ],
      };
    },
  };
}

function createPlaygroundCase(rowCount: number): BenchmarkCase {
  return {
    id: `browser/playground-${rowCount}`,
    task: `Auditing, predicting and evaluating in the playground, ${rowCount} house sales`,
    async run(runner) {
      const file = join(runner.directory, "sales.csv");
      writeFileSync(file, formatStepTable({}, rowCount));
      const server = await serve(SITE);
      const runs = await withChromium(async (page) => {
        await page.goto(`${server.url}playground/audit.html`);
        await page.setInputFiles("#audit [type=file]", file);
        for (const [name, value] of Object.entries({ response: "price", ignore: "id", missing: "indicator" }))
          await page.selectOption(`#audit [name=${name}]`, value);
        const audit = { name: "audit", ...(await measureSubmit(page, "#audit", "Run the audit")) };
        await page.setInputFiles("#predict [type=file]", file);
        return [
          audit,
          { name: "predict", ...(await measureSubmit(page, "#predict", "Predict")) },
          { name: "evaluate", ...(await measureSubmit(page, "#predict", "Evaluate against its response")) },
        ];
      }).finally(() => server.close());
      const checks = runs.map(({ name, maxTaskMs }) =>
        checkAtMost(`longest task of ${name}`, maxTaskMs, MAX_TASK_MS, " ms"),
      );
      return { ours: runs[0], peers: runs.slice(1), checks };
    },
  };
}

function createSliderCase(penalty: string, slider: string, from: number, step: number): BenchmarkCase {
  return {
    id: `browser/${penalty}-${slider}`,
    task: `Moving the ${slider} slider, ${penalty}, 100 × 200`,
    async run() {
      const server = await serve(SITE);
      const times = await withChromium(async (page) => {
        await page.goto(`${server.url}playground/explore.html?rows=100&columns=200&penalty=${penalty}`);
        await page.waitForSelector("section[aria-busy=false] figure");
        const measured: number[] = [];
        for (let move = 0; move < MOVE_COUNT; move++) measured.push(await moveSlider(page, slider, from + move * step));
        return measured.sort((a, b) => a - b);
      }).finally(() => server.close());
      const milliseconds = times[(MOVE_COUNT - 1) / 2];
      const ours = { name: "tightfit in Chromium", milliseconds, note: `slowest move ${Math.round(times.at(-1)!)} ms` };
      return { ours, checks: [checkAtMost("redraw", milliseconds, 50, " ms")] };
    },
  };
}

export default {
  title: "In the browser",
  order: 90,
  method: `Headless Chromium without a GPU, on the built playground. A slider's time runs from its input event until the
new plots are painted, and is the median of ${MOVE_COUNT} moves along it. A path or a step of an analysis is the same code on the same data as in Node.`,
  cases: [
    createSliderCase("lasso", "lambda", 0.25, 0.2),
    createSliderCase("lasso", "signal", 0.04, 0.04),
    createSliderCase("elastic-net", "lambda", 0.25, 0.2),
    createSliderCase("group", "lambda", 0.25, 0.2),
    createPathCase({ rowCount: 100, columnCount: 200 }),
    createPathCase({ rowCount: 500, columnCount: 5000 }),
    ...STEPS.map(createStepCase),
    createPlaygroundCase(30_000),
    createPlaygroundCase(300_000),
  ],
} satisfies Section;
