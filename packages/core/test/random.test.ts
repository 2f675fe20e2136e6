import * as fc from "fast-check";
import { expect, test } from "vitest";
import { randomStream } from "../dist/index.js";

test("a stream depends on its seed, purpose and index, and on nothing else", async () => {
  await fc.assert(
    fc.property(fc.maxSafeInteger(), fc.nat(), (seed, index) => {
      const drawFirst = (...name) => randomStream(...name).uniform();
      expect(drawFirst(seed, "a", index)).toBe(drawFirst(seed, "a", index));
      const near = seed - Math.sign(seed || 1) * 2 ** 32;
      const others = [drawFirst(near, "a", index), drawFirst(seed, "b", index), drawFirst(seed, "a", index + 1)];
      expect(others).not.toContain(drawFirst(seed, "a", index));
    }),
  );
});

test("every permutation and every subset is equally likely", () => {
  const random = randomStream(2, "test");
  for (const draw of [() => random.permutation(3), () => random.subset(4, 2)]) {
    const counts = new Map();
    for (let i = 0; i < 6000; i++) {
      const key = draw().join();
      counts.set(key, (counts.get(key) ?? 0) + 1);
    }
    expect(counts.size).toBe(6);
    for (const count of counts.values()) expect(Math.abs(count - 1000)).toBeLessThan(120);
  }
});
