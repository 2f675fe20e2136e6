import { describe, expect, test } from "vitest";
import { audit, fit, plan, readTable, summarize } from "../dist/index.js";
import { createData } from "./data.js";

const data = createData(200, 300);
const csv = new Blob(["a,b,y\n", "1,2,3\n2,5,4\n7,1,9\n".repeat(700_000)]);

describe.each(
  Object.entries({
    fit: (options) => fit(data, { folds: 200, ...options }),
    audit: (options) => audit(data, { lambda: 0.1, sigma: 1, draws: 100_000, ...options }),
    plan: (options) => plan({ x: data.x }, { sigma: 1, sparsity: 2, size: 1, draws: 2000, ...options }),
    "reading for a fit": async (options) => fit(await readTable(csv), { response: "y", ...options }),
    summarize: async (options) => summarize(await readTable(csv), { response: "y", ...options }),
  }),
)("%s", (_, start) => {
  const reason = new Error("Cancelled.");

  test("does no work if the signal is already aborted", async () => {
    const updates = [];
    const onProgress = (progress) => updates.push(progress);
    await expect(start({ signal: AbortSignal.abort(reason), onProgress })).rejects.toBe(reason);
    expect(updates).toEqual([]);
  });

  // The timer fires only if the work yields to the event loop.
  test("is cancelled by a timer during its first long stage", async () => {
    const controller = new AbortController();
    let lastProgress, timer;
    const onProgress = (progress) => {
      if (progress.done < progress.total) timer ??= setTimeout(() => controller.abort(reason));
      lastProgress = progress;
    };
    await expect(start({ signal: controller.signal, onProgress })).rejects.toBe(reason);
    expect(lastProgress.done).toBeLessThan(lastProgress.total);
  });
});
