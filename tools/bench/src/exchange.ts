import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";

/** Serializes peer messages as JSON, with typed arrays in binary files. Each array is written once, for all peers. */
export class Exchange {
  readonly #files = new Map<Float64Array | Int32Array, string>();
  #fileCount = 0;

  constructor(readonly directory: string) {}

  encode(message: unknown): string {
    return JSON.stringify(message, (_, value: unknown) => {
      if (value instanceof Float64Array) return { float64File: this.#getFile(value), length: value.length };
      if (value instanceof Int32Array) return { int32File: this.#getFile(value), length: value.length };
      if (typeof value === "number" && !Number.isFinite(value)) return { nonFinite: String(value) };
      return value;
    });
  }

  decode(text: string): unknown {
    return JSON.parse(text, (_, value: { float64File?: string; nonFinite?: string } | null) => {
      if (value?.nonFinite !== undefined) return Number(value.nonFinite);
      if (value?.float64File === undefined) return value;
      const bytes = new Uint8Array(readFileSync(value.float64File));
      rmSync(value.float64File);
      return new Float64Array(bytes.buffer);
    });
  }

  clear(): void {
    for (const file of this.#files.values()) rmSync(file);
    this.#files.clear();
  }

  #getFile(array: Float64Array | Int32Array): string {
    let file = this.#files.get(array);
    if (file === undefined) {
      file = join(this.directory, `input-${this.#fileCount++}.bin`);
      writeFileSync(file, array);
      this.#files.set(array, file);
    }
    return file;
  }
}
