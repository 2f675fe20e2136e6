import {
  compatibilityConstant,
  coneWidth,
  isometryConstant,
  restrictedEigenvalue,
  type Constant,
} from "@tightfit/constants";
import type { Design } from "@tightfit/linalg";
import { range } from "@tightfit/linalg/internal";
import { Sampler } from "@tightfit/testing";
import { checkAtMost, checkSpeedup, type BenchmarkCase, type Section } from "../benchmark-case.js";
import type { Measurement, TargetCheck } from "../measurement.js";
import type { BenchmarkRunner } from "../runner.js";
import { createDesign, createWorkload } from "../workloads.js";

const EXACT_TOLERANCE = 1e-6;
const PEER_PATTERNS = 32;
const SHORT_BUDGET_SECONDS = 2;

type Compute = (design: Design, seconds: number) => Constant;

function createCompatibilityTask(size: number): Compute {
  return (design, seconds) => compatibilityConstant(design, { support: range(size), seconds });
}

const computeIsometry: Compute = (design, seconds) => isometryConstant(design, { sparsity: 5, seconds });

const computeEigenvalue: Compute = (design, seconds) =>
  restrictedEigenvalue(design, { sparsity: 5, c0: coneWidth(1), seconds });

function getRelativeWidth({ lower, upper }: Constant): number {
  return (upper - lower) / upper;
}

async function measureConstant(
  runner: BenchmarkRunner,
  rowCount: number,
  columnCount: number,
  compute: Compute,
  seconds: number,
): Promise<Measurement & { output: Constant }> {
  const design = createDesign(createWorkload({ rowCount, columnCount }).x);
  const measurement = await runner.measure(() => compute(design, seconds), { accuracy: getRelativeWidth, runs: 1 });
  design.dispose();
  return measurement;
}

interface ConstantCaseOptions {
  id: string;
  label: string;
  size: [rows: number, columns: number];
  compute: Compute;
  seconds: number;
  checkTargets: (ours: Measurement & { output: Constant }, seconds: number) => TargetCheck[];
}

function createConstantCase({
  id,
  label,
  size: [rowCount, columnCount],
  compute,
  seconds,
  checkTargets,
}: ConstantCaseOptions): BenchmarkCase {
  return {
    id: `constants/${id}`,
    task: `${label}, ${rowCount} × ${columnCount}`,
    async run(runner) {
      const ours = await measureConstant(runner, rowCount, columnCount, compute, seconds);
      return { ours, checks: checkTargets(ours, seconds) };
    },
  };
}

const checkExactInTime: ConstantCaseOptions["checkTargets"] = ({ output, milliseconds }, seconds) => [
  { target: "exact", result: output.status, isMet: output.status === "exact" },
  checkAtMost("time", milliseconds / 1000, seconds, " s"),
];

const checkWidth: ConstantCaseOptions["checkTargets"] = ({ output }) => [
  checkAtMost("width", 100 * getRelativeWidth(output), 3, "%"),
];

const checkOverrun: ConstantCaseOptions["checkTargets"] = ({ milliseconds }, seconds) => [
  checkAtMost(`overrun of ${seconds} s`, Math.max(0, milliseconds / 1000 - seconds), 1, " s"),
];

const enumerationCase: BenchmarkCase = {
  id: "constants/compatibility-15",
  task: "compatibility of 15 columns, 100 × 200",
  async run(runner) {
    const size = 15;
    const { x } = createWorkload({ rowCount: 100, columnCount: 200 });
    const design = createDesign(x);
    const ours = await runner.measure(() => createCompatibilityTask(size)(design, 10), { accuracy: getRelativeWidth });

    // The witness's signs are among the peer's, so the two must find the same value.
    const randomPatterns = new Sampler(1).normals((PEER_PATTERNS - 1) * size);
    const patterns = Float64Array.from([...ours.output.witness.subarray(0, size), ...randomPatterns], Math.sign);
    const sample = await runner.measurePeer<{ value: number }>(
      "Clarabel",
      "signs.py:compute_compatibility",
      { x, size, patterns },
      { accuracy: ({ value }) => Math.abs(value / ours.output.upper - 1) },
    );
    const patternCount = 2 ** (size - 1);
    const milliseconds = (sample.milliseconds * patternCount) / PEER_PATTERNS;
    const peer = { ...sample, milliseconds, note: `extrapolated from ${PEER_PATTERNS} of ${patternCount} patterns` };
    return { ours, peers: [peer], checks: [checkSpeedup(1000, ours, [peer], { accuracy: EXACT_TOLERANCE })] };
  },
};

const largeSize: ConstantCaseOptions["size"] = [500, 20000];

const caseOptions: ConstantCaseOptions[] = [
  {
    id: "compatibility-20",
    label: "compatibility of 20 columns",
    size: [200, 1000],
    compute: createCompatibilityTask(20),
    seconds: 6,
    checkTargets: checkExactInTime,
  },
  {
    id: "compatibility-50",
    label: "compatibility of 50 columns",
    size: [1000, 200],
    compute: createCompatibilityTask(50),
    seconds: 10,
    checkTargets: checkWidth,
  },
  {
    id: "isometry-small",
    label: "isometry of order 5",
    size: [100, 200],
    compute: computeIsometry,
    seconds: 1,
    checkTargets: checkExactInTime,
  },
  {
    id: "isometry-large",
    label: "isometry of order 5",
    size: [200, 1000],
    compute: computeIsometry,
    seconds: 15,
    checkTargets: checkExactInTime,
  },
  {
    id: "eigenvalue",
    label: "restricted eigenvalue, s = 5, γ = 1",
    size: [1000, 200],
    compute: computeEigenvalue,
    seconds: 10,
    checkTargets: checkWidth,
  },
  {
    id: "budget-compatibility",
    label: "compatibility of 30 columns",
    size: largeSize,
    compute: createCompatibilityTask(30),
    seconds: SHORT_BUDGET_SECONDS,
    checkTargets: checkOverrun,
  },
  {
    id: "budget-isometry",
    label: "isometry of order 5",
    size: largeSize,
    compute: computeIsometry,
    seconds: SHORT_BUDGET_SECONDS,
    checkTargets: checkOverrun,
  },
  {
    id: "budget-eigenvalue",
    label: "restricted eigenvalue, s = 5, γ = 1",
    size: largeSize,
    compute: computeEigenvalue,
    seconds: SHORT_BUDGET_SECONDS,
    checkTargets: checkOverrun,
  },
];

export default {
  title: "Design constants",
  order: 60,
  method:
    "Gaussian columns of norm √n. The support is the first columns, at c0 = 1. Times include the Gram matrix, whose " +
    "columns are computed on demand, and for the isometry constant both of its sides. Accuracy is the bracket's width " +
    "over its upper end. Clarabel solves one quadratic program for each pattern of signs. It is timed on a sample of " +
    "them that includes the worst, its time is extrapolated to all, and its accuracy is its distance from tightfit's " +
    `value. The last rows give a budget of ${SHORT_BUDGET_SECONDS} s, which is too short, and measure how far it is overrun.`,
  cases: [enumerationCase, ...caseOptions.map(createConstantCase)],
} satisfies Section;
