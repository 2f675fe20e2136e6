import { execFileSync } from "node:child_process";
import { samplerArbitrary } from "@tightfit/testing";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { Slab } from "../dist/slab.js";

/** Runs `body` in a new process that can call `gc()`, and returns its result. `memories` weakly lists those created. */
function runInProcess(body) {
  const script = `
    import { setTimeout } from "node:timers/promises";
    import { CholeskyFactor, denseDesign } from ${JSON.stringify(new URL("../dist/index.js", import.meta.url))};
    const memories = [];
    WebAssembly.Memory = class extends WebAssembly.Memory {
      constructor(options) { super(options); memories.push(new WeakRef(this)); }
    };
    const createDesign = (value) => denseDesign({ rows: 1000, columns: 100, fillColumn: (j, out) => out.fill(value) });
    const collectGarbage = async () => { await setTimeout(1); gc(); await setTimeout(1); };
    console.log(JSON.stringify(await (async () => { ${body} })()));`;
  return JSON.parse(
    execFileSync(process.execPath, ["--expose-gc", "--input-type=module", "-e", script], { encoding: "utf8" }),
  );
}

test("a slab's live blocks never overlap, and freed blocks merge into one", async () => {
  await fc.assert(
    fc.property(samplerArbitrary(), (random) => {
      const slab = new Slab(65536, () => {});
      const capacity = slab.freeBytes;
      const blocks = [];
      for (let step = 0; step < 60; step++) {
        const byteCount = 64 * random.integer(1, 200);
        if (slab.canAllocate(byteCount)) blocks.push(slab.allocate(byteCount, slab));
        if (random.uniform() < 0.4) slab.free(blocks.splice(random.integer(0, blocks.length - 1), 1)[0]);
        blocks.sort((a, b) => a.start - b.start);
        expect(blocks.filter(({ start }, i) => i > 0 && start < blocks[i - 1].end)).toEqual([]);
      }
      for (const block of blocks) slab.free(block);
      expect([slab.freeBytes, slab.canAllocate(capacity)]).toEqual([capacity, true]);
    }),
    { numRuns: 20 },
  );
});

test("1,000 live designs and factors, of 30 MB in all, share two memories across garbage collections", () => {
  const result = runInProcess(`
    const pairs = [];
    for (let i = 0; i < 500; i++) {
      pairs.push([denseDesign([[i]]), new CholeskyFactor()]);
      if (i % 100 === 0) await collectGarbage();
    }
    return [memories.length, pairs.every(([design], i) => design.times([1])[0] === i)];`);
  expect(result).toEqual([2, true]);
});

test("the garbage collector reclaims undisposed designs, and no live one", () => {
  const result = runInProcess(`
    const liveDesign = createDesign(7);
    for (let i = 0; i < 400; i++) {
      createDesign(1);
      if (i % 40 === 0) await collectGarbage();
    }
    return [memories.length, liveDesign.column(99)[999]];`);
  expect(result).toEqual([1, 7]);
});

test("a synchronous loop without dispose() commits little of each memory, so that it can be collected early", () => {
  const result = runInProcess(`
    for (let i = 0; i < 200; i++) createDesign(1);
    return memories.length;`);
  // The 200 designs of 1.1 MB would fill 2 memories.
  expect(result).toBe(Math.ceil(200 / 48));
});

test("an unused memory is garbage collected", () => {
  const result = runInProcess(`
    createDesign(1).dispose();
    await collectGarbage();
    await collectGarbage();
    return memories.map((memory) => memory.deref() !== undefined);`);
  expect(result).toEqual([false]);
});
