import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { InputError } from "@tightfit/core";
import { slicedSource, type Source } from "@tightfit/tables";

/** Opens a file as a random-access source. "-" is standard input. The descriptor stays open until the process ends. */
export async function openFileSource(path: string): Promise<Source> {
  const name = path === "-" ? "standard input" : path;
  const descriptor = path === "-" ? await spoolToFile(getStandardInput()) : await openFile(path);
  return slicedSource(name, fs.fstatSync(descriptor).size, async (start, end) =>
    readRange(descriptor, name, start, end),
  );
}

/** Returns a source that opens a regular file for each read, since a directory may exceed the descriptor limit. */
export function createPathSource(path: string): Source {
  return slicedSource(path, fs.statSync(path).size, async (start, end) => {
    const descriptor = fs.openSync(path, "r");
    try {
      return readRange(descriptor, path, start, end);
    } finally {
      fs.closeSync(descriptor);
    }
  });
}

function readRange(descriptor: number, name: string, start: number, end: number): ArrayBuffer {
  const bytes = new Uint8Array(end - start);
  for (let offset = 0; offset < bytes.length;) {
    const bytesRead = fs.readSync(descriptor, bytes, offset, bytes.length - offset, start + offset);
    if (bytesRead === 0) throw new InputError(`${name} ended early. Was it changed while it was being read?`);
    offset += bytesRead;
  }
  return bytes.buffer;
}

function getStandardInput(): AsyncIterable<Uint8Array> {
  if (process.stdin.isTTY) throw new InputError('The table is "-", but nothing is piped to standard input.');
  return process.stdin;
}

async function openFile(path: string): Promise<number> {
  return fs.statSync(path).isFile() ? fs.openSync(path, "r") : spoolToFile(fs.createReadStream(path));
}

/** Copies a pipe, which can be read only once, to an unlinked temporary file, and returns its descriptor. */
async function spoolToFile(pipe: AsyncIterable<Uint8Array>): Promise<number> {
  const path = join(tmpdir(), `tightfit-${crypto.randomUUID()}`);
  const descriptor = fs.openSync(path, "wx+", 0o600);
  fs.unlinkSync(path);
  for await (const chunk of pipe) fs.writeFileSync(descriptor, chunk);
  return descriptor;
}
