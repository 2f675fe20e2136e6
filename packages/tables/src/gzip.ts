// pako's zlib interface verifies each member's CRC-32. DecompressionStream rejects multi-member files,
// and pako's Inflate class stops at a member that ends on a chunk boundary.
import { InputError } from "@tightfit/core";
import {
  Z_BUF_ERROR,
  Z_NO_FLUSH,
  Z_OK,
  Z_STREAM_END,
  zlibInflate,
  zlibInflateInit2,
  zlibInflateReset,
  ZStream,
} from "pako";
import { checkLimit, LIMITS } from "./limits.js";
import type { Source } from "./source.js";

/** zlib's `windowBits` for a 32 KiB window inside a gzip wrapper. */
const GZIP_WINDOW_BITS = 15 + 16;
const OUTPUT_CHUNK_BYTES = 2 ** 18;

/** Returns a source for the decompressed contents of a gzip file. */
export function createGunzipSource(compressed: Source): Source {
  const stream = (onRead?: (fraction: number) => void): AsyncGenerator<Uint8Array> =>
    inflateMembers(compressed, onRead);

  async function slice(start: number, end: number): Promise<ArrayBuffer> {
    const bytes = new Uint8Array(end);
    let length = 0;
    for await (const chunk of stream()) {
      bytes.set(chunk.subarray(0, end - length), length);
      if ((length += chunk.length) >= end) break;
    }
    return start === 0 && length >= end ? bytes.buffer : bytes.buffer.slice(start, length);
  }
  return { name: compressed.name, stream, slice };
}

async function* inflateMembers(compressed: Source, onRead?: (fraction: number) => void): AsyncGenerator<Uint8Array> {
  const { name, size = 0 } = compressed;
  const maxBytes = Math.max(LIMITS.gzipBytes, LIMITS.gzipRatio * size);
  const createError = (reason: string): InputError =>
    new InputError(`${name} cannot be read as gzip: ${reason}. Copy or download it again.`);
  const zlibStream = new ZStream();
  zlibInflateInit2(zlibStream, GZIP_WINDOW_BITS);
  let [isMemberComplete, byteCount] = [false, 0];
  for await (const input of compressed.stream(onRead)) {
    Object.assign(zlibStream, { input, next_in: 0, avail_in: input.length });
    for (let isOutputFull = false; zlibStream.avail_in > 0 || (isOutputFull && !isMemberComplete);) {
      if (isMemberComplete) {
        // Archivers may pad the last member with zeros.
        if (input.subarray(zlibStream.next_in).every((byte) => byte === 0)) break;
        zlibInflateReset(zlibStream);
      }
      const output = new Uint8Array(OUTPUT_CHUNK_BYTES);
      Object.assign(zlibStream, { output, next_out: 0, avail_out: output.length });
      const status = zlibInflate(zlibStream, Z_NO_FLUSH);
      isMemberComplete = status === Z_STREAM_END;
      if (!isMemberComplete && status !== Z_OK && status !== Z_BUF_ERROR) throw createError(zlibStream.msg);
      isOutputFull = zlibStream.avail_out === 0;
      checkLimit(name, (byteCount += zlibStream.next_out), "bytes or more when decompressed", maxBytes);
      if (zlibStream.next_out > 0) yield output.subarray(0, zlibStream.next_out);
    }
  }
  if (!isMemberComplete) throw createError("the file is truncated");
}
