import { InputError } from "@tightfit/core";
import { checkLimit } from "./limits.js";

/** Bytes that can be read more than once. */
export interface Source {
  name: string;
  /** Unknown for a file that is decompressed as it is read. */
  size?: number;
  stream(onRead?: (fraction: number) => void): AsyncIterable<Uint8Array>;
  slice(start: number, end: number): Promise<ArrayBuffer>;
}

const CHUNK_BYTES = 2 ** 20;

/** A source for anything that can return a range of its bytes. */
export function slicedSource(name: string, size: number, slice: Source["slice"]): Source {
  async function* stream(onRead?: (fraction: number) => void): AsyncGenerator<Uint8Array> {
    for (let start = 0; start < size; start += CHUNK_BYTES) {
      const end = Math.min(size, start + CHUNK_BYTES);
      yield new Uint8Array(await slice(start, end));
      onRead?.(end / size);
    }
  }
  return { name, size, stream, slice };
}

/** A source for a `Blob`, such as a `File` that was dropped on a page. */
export function blobSource(blob: Blob & { name?: string }, name: string = blob.name ?? "the table"): Source {
  return slicedSource(name, blob.size, (start, end) => blob.slice(start, end).arrayBuffer());
}

/** Returns at most the first `byteCount` bytes. */
export function readPrefix(source: Source, byteCount: number): Promise<ArrayBuffer> {
  return source.slice(0, Math.min(byteCount, source.size ?? Infinity));
}

/** Returns the same bytes with a known size and random access. A gzip file is decompressed into memory. */
export async function toSeekable(source: Source, maxBytes: number): Promise<Source & { size: number }> {
  if (source.size !== undefined) return { ...source, size: source.size };
  // Measure first, so that a file past the limit is refused without being held in memory.
  let size = 0;
  for await (const chunk of source.stream()) {
    checkLimit(source.name, (size += chunk.length), "bytes or more when decompressed", maxBytes);
  }
  const buffer = await source.slice(0, size);
  const slice = async (start: number, end: number): Promise<ArrayBuffer> =>
    end - start === size ? buffer : buffer.slice(start, end);
  return { ...slicedSource(source.name, size, slice), size };
}

export async function readWholeFile(source: Source, maxBytes: number): Promise<ArrayBuffer> {
  const file = await toSeekable(source, maxBytes);
  checkLimit(file.name, file.size, "bytes", maxBytes);
  return file.slice(0, file.size);
}

/**
 * Runs a format library's parser, and reports its failure as invalid input with the library's own reason.
 * I/O errors, cancellation and allocation failures are not faults of the file, and propagate unchanged.
 */
export async function runParser<T>(location: string, formatName: string, parse: () => T | Promise<T>): Promise<T> {
  try {
    return await parse();
  } catch (error) {
    if (!(error instanceof Error) || error instanceof InputError || error instanceof DOMException) throw error;
    if ("syscall" in error || /allocation failed/i.test(error.message)) throw error;
    const inputError = new InputError(
      `${location} cannot be read as ${formatName}: ${error.message.replace(/\.$/, "")}.`,
    );
    throw Object.assign(inputError, { cause: error });
  }
}
