import { InputError } from "@tightfit/core";
import { checkpoint } from "@tightfit/core/internal";
import { checkLimit, LIMITS } from "./limits.js";
import { quote } from "./names.js";
import type { ReadOptions } from "./options.js";
import type { Source } from "./source.js";

const LINE_FEED = 0x0a;
const CARRIAGE_RETURN = 0x0d;
const WINDOWS_ENCODING = "windows-1252";

type Decode = (bytes: Uint8Array, hasMore: boolean) => string;

/** Yields a file's text in chunks of whole lines. Each line ends in "\n", whichever line terminator the file has. */
export async function* readLineChunks(
  source: Source,
  { encoding, signal }: ReadOptions,
  onRead?: (fraction: number) => void,
  maxLineBytes: number = LIMITS.lineLength,
): AsyncGenerator<string> {
  // Whole lines can be decoded independently, which is several times faster than decoding a stream.
  const decode = createDecoder(source.name, "utf-8");
  const decodeLines = (parts: Uint8Array[]): string => normalizeNewlines(decode(concatenateBytes(parts), false));
  let pending: Uint8Array[] = [];
  for await (const bytes of streamUtf8(source, encoding, onRead)) {
    await checkpoint(signal);
    // A final "\r" stays pending, because the next chunk may start with its "\n".
    const end = bytes.lastIndexOf(LINE_FEED) + 1 || bytes.subarray(0, -1).lastIndexOf(CARRIAGE_RETURN) + 1;
    const firstLineEnd =
      end === 0 ? bytes.length : bytes.findIndex((byte) => byte === LINE_FEED || byte === CARRIAGE_RETURN);
    checkLimit(source.name, countBytes(pending) + firstLineEnd, "bytes or more in one line", maxLineBytes);
    if (end > 0) {
      const text = decodeLines([...pending, bytes.subarray(0, end)]);
      pending = [];
      yield text;
    }
    pending.push(bytes.subarray(end));
  }
  if (countBytes(pending) > 0) yield decodeLines([...pending, Uint8Array.of(LINE_FEED)]);
}

async function* streamUtf8(
  source: Source,
  encoding: string | undefined,
  onRead?: (fraction: number) => void,
): AsyncGenerator<Uint8Array> {
  let decode: Decode | undefined;
  for await (const bytes of source.stream(onRead)) {
    encoding ??= getByteOrderMarkEncoding(bytes);
    if (encoding !== "utf-8") decode ??= createDecoder(source.name, encoding);
    yield decode ? new TextEncoder().encode(decode(bytes, true)) : bytes;
  }
  decode?.(new Uint8Array(0), false);
}

function countBytes(parts: Uint8Array[]): number {
  return parts.reduce((length, part) => length + part.length, 0);
}

function concatenateBytes(parts: Uint8Array[]): Uint8Array {
  const bytes = new Uint8Array(countBytes(parts));
  let offset = 0;
  for (const part of parts) {
    bytes.set(part, offset);
    offset += part.length;
  }
  return bytes;
}

/** Python's csv module writes "\r\r\n" on Windows unless the file is opened with `newline=""`. */
function normalizeNewlines(text: string): string {
  return text.includes("\r") ? text.replace(/\r(\r?\n)?/g, "\n") : text;
}

function getByteOrderMarkEncoding([first, second]: Uint8Array): string {
  if (first === 0xff && second === 0xfe) return "utf-16le";
  return first === 0xfe && second === 0xff ? "utf-16be" : "utf-8";
}

function createDecoder(fileName: string, encoding: string): Decode {
  const remedies = [{ option: "encoding", value: WINDOWS_ENCODING }];
  let decoder: TextDecoder;
  try {
    decoder = new TextDecoder(encoding, { fatal: true });
  } catch {
    throw new InputError(`${quote(encoding)} is not a known encoding.`, remedies);
  }
  return (bytes, hasMore) => {
    try {
      return decoder.decode(bytes, { stream: hasMore });
    } catch {
      // Another encoding cannot help a binary file.
      if (encoding === "utf-8" && bytes.includes(0)) throw createBinaryFileError(fileName);
      const problem = `${fileName} is not text in the encoding ${encoding}. Save it as "CSV UTF-8", or name its encoding.`;
      throw new InputError(problem, encoding === "utf-8" ? remedies : []);
    }
  };
}

export function createBinaryFileError(location: string): InputError {
  return new InputError(
    `${location} holds a zero byte, so it is not a text table. Export the table as CSV in UTF-8, xlsx or Parquet.`,
  );
}

export function countLines(text: string, start = 0, end: number = text.length): number {
  let count = 0;
  for (let index = text.indexOf("\n", start); index >= 0 && index < end; index = text.indexOf("\n", index + 1)) count++;
  return count;
}

/** Calls `visit` with the whitespace-separated fields of each line that has any before `commentMarker`. */
export async function forEachLine(
  source: Source,
  options: ReadOptions,
  commentMarker: string,
  visit: (fields: string[], line: number) => void,
): Promise<void> {
  let line = 0;
  for await (const chunk of readLineChunks(source, options)) {
    for (const text of chunk.slice(0, -1).split("\n")) {
      line++;
      const content = text.split(commentMarker, 1)[0].trim();
      if (content !== "") visit(content.split(/\s+/), line);
    }
  }
}
