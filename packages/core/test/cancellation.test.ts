import { expect, test } from "vitest";
import { checkpoint } from "../dist/internal.js";

test("a loop that awaits checkpoint lets a timer abort it", async () => {
  const signal = AbortSignal.timeout(5);
  const deadline = performance.now() + 5000;
  const runLoop = async () => {
    while (performance.now() < deadline) await checkpoint(signal);
  };
  await expect(runLoop()).rejects.toMatchObject({ name: "TimeoutError" });
});
