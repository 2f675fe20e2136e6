// Spark and other Java writers store a CRC-32 for each page, which hyparquet does not verify.
import { InputError } from "@tightfit/core";
import crc32 from "crc-32";
import type { AsyncBuffer, FileMetaData } from "hyparquet";
import { deserializeTCompactProtocol } from "hyparquet/src/thrift.js";
import { quote } from "../names.js";

/** The fields `compressed_page_size` and `crc` of Parquet's PageHeader. */
interface PageHeader {
  field_3: number;
  field_4?: number;
}

/** Returns `file` with a `slice` that verifies the checksums of each column chunk in the range that it reads. */
export function withChecksumVerification(fileName: string, file: AsyncBuffer, metadata: FileMetaData): AsyncBuffer {
  const chunks = metadata.row_groups.flatMap(({ columns }) => columns.flatMap(({ meta_data }) => meta_data ?? []));
  const chunksByOffset = new Map(
    chunks.map((chunk) => [Number(chunk.dictionary_page_offset || chunk.data_page_offset), chunk]),
  );
  async function slice(start: number, end = file.byteLength): Promise<ArrayBuffer> {
    const buffer = await file.slice(start, end);
    // One read may span several adjacent chunks.
    for (let offset = 0, chunk; (chunk = chunksByOffset.get(start + offset));) {
      const byteCount = Number(chunk.total_compressed_size);
      if (!(byteCount > 0 && offset + byteCount <= buffer.byteLength)) break;
      if (hasDamagedPage(new DataView(buffer, offset, byteCount))) {
        const reason = `the column ${quote(chunk.path_in_schema[0])} fails its checksum`;
        throw new InputError(`${fileName} cannot be read as Parquet: ${reason}. Copy or download it again.`);
      }
      offset += byteCount;
    }
    return buffer;
  }
  return { byteLength: file.byteLength, slice };
}

function hasDamagedPage(view: DataView): boolean {
  for (const reader = { view, offset: 0 }; reader.offset < view.byteLength;) {
    const { field_3: byteCount, field_4: checksum } = deserializeTCompactProtocol(reader) as unknown as PageHeader;
    if (checksum === undefined) return false;
    if (crc32.buf(new Uint8Array(view.buffer, view.byteOffset + reader.offset, byteCount)) !== checksum) return true;
    reader.offset += byteCount;
  }
  return false;
}
