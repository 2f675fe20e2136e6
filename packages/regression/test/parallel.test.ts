import { InputError } from "@tightfit/core";
import { ConvergenceError } from "@tightfit/solvers";
import { Sampler } from "@tightfit/testing";
import { afterEach, expect, test, vi } from "vitest";
import { audit, handleJob, plan } from "../dist/index.js";
import { drawWork } from "../dist/parallel/draws.js";
import { runJobs } from "../dist/parallel/run-jobs.js";

afterEach(() => vi.restoreAllMocks());

/** Makes every task appear to take 0.1 s, so that workers start. */
function mockSlowClock() {
  let now = 0;
  vi.spyOn(performance, "now").mockImplementation(() => (now += 100));
}

/** An executor in this thread that clones each job and reply, as a worker thread does. */
function createCloningExecutor(handler = handleJob) {
  const jobs = [];
  const run = async (job) => {
    jobs.push(job);
    const reply = handler(structuredClone(job));
    // Reply to the first job at once, so that the worker takes tasks before the calling thread has run them all.
    if (job.tasks.length === 0) return { kind: "results", results: [] };
    return structuredClone(await reply);
  };
  return { jobs, workers: 2, run };
}

const sampler = new Sampler(1);
const x = sampler.rows(30, 40);
const data = { x, y: x.map((row) => 2 * row[0] - row[1] + sampler.normal()) };
const planOptions = { sigma: 1, target: { x1: 1 }, lambda: [0.5, 0.1], draws: 40 };
const getTasks = ({ jobs }, work) => jobs.filter((job) => job.work === work).flatMap((job) => job.tasks);

test("workers change no digit of an audit or a plan, and get the design once each", async () => {
  const startRuns = (executor) => [
    audit(data, { draws: 30, executor }),
    plan({ x }, { ...planOptions, theory: true, executor }),
  ];
  const inline = await Promise.all(startRuns(undefined));
  mockSlowClock();
  const executor = createCloningExecutor();
  expect(await audit(data, { draws: 30, executor })).toEqual(inline[0]);
  expect(await plan({ x }, { ...planOptions, theory: true, executor })).toEqual(inline[1]);
  for (const work of ["folds", "draws", "curves"]) expect(getTasks(executor, work).length).toBeGreaterThan(0);
  expect(executor.jobs.filter((job) => job.context && job.tasks.length > 0)).toEqual([]);
});

test("a worker that has evicted the context receives it again", async () => {
  const inline = await plan({ x }, planOptions);
  mockSlowClock();
  const evictingExecutor = createCloningExecutor((job) => handleJob({ ...job, key: `${Math.random()}` }));
  expect(await plan({ x }, { ...planOptions, executor: evictingExecutor })).toEqual(inline);
  expect(evictingExecutor.jobs.some((job) => job.context && job.tasks.length > 0)).toBe(true);
});

test("small jobs, and jobs that contain a custom sampler, start no worker", async () => {
  const executor = createCloningExecutor();
  vi.spyOn(performance, "now").mockReturnValue(0);
  await plan({ x }, { ...planOptions, executor });
  mockSlowClock();
  await plan({ x }, { ...planOptions, noise: (random, count) => random.normals(count), executor });
  expect(executor.jobs).toEqual([]);
});

/** Never throws in the calling thread. `handleJob` finds `drawWork` by the name, so a worker runs that instead. */
const localWork = { name: drawWork.name, open: () => ({ run: (task) => task }) };
const tasks = Array.from({ length: 50 }, (_, i) => i);
const runLocalWork = (options) => runJobs(localWork, {}, tasks, { stage: "test", ...options });

test.each([
  new InputError("Task 3 is invalid.", [{ option: "lambda", value: 1 }]),
  new ConvergenceError({ status: "stalled", iterations: 3, dualityGap: 1, objective: 2 }),
  new RangeError("Out of memory."),
])("a $name thrown only in a worker is rethrown with its class, properties and stack", async (error) => {
  mockSlowClock();
  vi.spyOn(drawWork, "open").mockReturnValue({
    run() {
      throw error;
    },
  });
  expect(await runLocalWork({})).toEqual(tasks);
  const rethrown = await runLocalWork({ executor: createCloningExecutor() }).catch((thrown) => thrown);
  expect(rethrown).toBeInstanceOf(error.constructor);
  expect(rethrown).not.toBe(error);
  expect(rethrown).toMatchObject({ message: error.message, stack: error.stack });
  expect(rethrown).toMatchObject(Object.fromEntries(Object.entries(error)));
});

test("an executor that rejects ends the work with its error", async () => {
  mockSlowClock();
  const executor = { workers: 1, run: () => Promise.reject(new Error("The worker exited.")) };
  await expect(runLocalWork({ executor })).rejects.toThrow("The worker exited.");
});

test("an abort ends the wait for a worker that never replies", async () => {
  mockSlowClock();
  const controller = new AbortController();
  const reason = new Error("Cancelled.");
  const run = async (job) => {
    if (job.tasks.length === 0) return { kind: "results", results: [] };
    setTimeout(() => controller.abort(reason), 200);
    return new Promise(() => {});
  };
  await expect(runLocalWork({ executor: { workers: 1, run }, signal: controller.signal })).rejects.toBe(reason);
});
