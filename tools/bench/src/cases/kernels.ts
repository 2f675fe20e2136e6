import { ColumnMatrix, range } from "@tightfit/linalg/internal";
import { formatNumber } from "../format.js";
import type { BenchmarkCase, Section } from "../benchmark-case.js";
import type { Measurement } from "../measurement.js";
import { withDesign, createWorkload } from "../workloads.js";

const SMALL = { rowCount: 500, columnCount: 64, repeats: 100 };

function withRate(measurement: Measurement, multiplyAdds: number): Measurement & { rate: number } {
  const rate = multiplyAdds / measurement.milliseconds / 1e6;
  return { ...measurement, rate, note: `${formatNumber(rate)} a nanosecond` };
}

const gramCase: BenchmarkCase = {
  id: "kernels/gram",
  task: "The Gram matrix of 10000 × 500",
  async run(runner) {
    const { x } = createWorkload({ rowCount: 10_000, columnCount: 500 });
    const measurement = await runner.measure(() => withDesign(x, (design) => design.gram()));
    const ours = withRate(measurement, (x.rows * x.columns * (x.columns + 1)) / 2);

    const { rowCount, columnCount, repeats } = SMALL;
    const small = new ColumnMatrix(rowCount, columnCount);
    const indices = range(columnCount);
    for (const j of indices) small.column(j).fill(j);
    const out = new Float64Array(columnCount ** 2);
    const repeat = (): void => {
      for (let i = 0; i < repeats; i++)
        small.crossDots({ left: indices, leftCount: columnCount, right: indices, rightCount: columnCount, out });
    };
    const peakRate = withRate(
      await runner.measure(repeat, { name: "the kernel in cache" }),
      repeats * rowCount * columnCount ** 2,
    );
    const percentage = (100 * ours.rate) / peakRate.rate;
    return {
      ours,
      peers: [peakRate],
      checks: [{ target: "80% of that rate", result: `${formatNumber(percentage)}%`, isMet: percentage >= 80 }],
    };
  },
};

export default {
  title: "Kernel throughput",
  order: 25,
  method: "Multiply-adds in double precision, on a tall design and on a block that fits the cache.",
  cases: [gramCase],
} satisfies Section;
