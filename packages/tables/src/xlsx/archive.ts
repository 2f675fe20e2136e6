// The zip container of a workbook. This entry of zip.js has no workers and no WebAssembly, and inflates natively.
import { Uint8ArrayReader, Uint8ArrayWriter, ZipReader } from "@zip.js/zip.js/lib/zip-core-custom.js";
import { InputError } from "@tightfit/core";
import { quote } from "../names.js";

export interface Archive {
  paths: string[];
  /** The total size of the parts, once decompressed. */
  byteCount: number;
  /** Decompresses a part and verifies its CRC-32. Letter case in `path` is ignored. */
  readPart: (path: string) => Promise<Uint8Array>;
}

export async function openArchive(fileName: string, bytes: Uint8Array, signal?: AbortSignal): Promise<Archive> {
  const reader = new ZipReader(new Uint8ArrayReader(bytes), { checkCrc32: true, useWebWorkers: false });
  const entries = (await reader.getEntries()).filter((entry) => !entry.directory);
  const createDamageError = (reason: string): InputError =>
    new InputError(`${fileName} cannot be read as an xlsx workbook: ${reason}. Save, copy or download it again.`);
  return {
    paths: entries.map(({ filename }) => filename),
    byteCount: entries.reduce((total, { uncompressedSize }) => total + uncompressedSize, 0),
    async readPart(path) {
      const entry = entries.find(({ filename }) => filename.toLowerCase() === path.toLowerCase());
      if (!entry) throw createDamageError(`its part ${quote(path)} is missing`);
      try {
        return await entry.getData(new Uint8ArrayWriter(), { signal });
      } catch (error) {
        signal?.throwIfAborted();
        throw Object.assign(createDamageError(`its part ${quote(path)} is damaged`), { cause: error });
      }
    },
  };
}
