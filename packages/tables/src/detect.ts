// Format detection from a file's first bytes and its name.
import { InputError } from "@tightfit/core";
import type { Format } from "./options.js";
import { readPrefix, type Source } from "./source.js";

const PREFIX_BYTES = 2 ** 14;

/** The control characters that text files do not contain. */
const BINARY_PATTERN = /[^\P{Cc}\t\n\r\f\x7f-\x9f]/u;

/** Unsupported binary formats, by the extension that file-type reports or, if it reports none, that the name has. */
const BINARY_FORMAT_NAMES: Record<string, string | undefined> = {
  arrow: "a Feather (Arrow IPC) file",
  feather: "a Feather (Arrow IPC) file",
  cfb: "an old or password-protected Excel file",
  dta: "a Stata file",
  sav: "an SPSS file",
  sas7bdat: "a SAS file",
  xpt: "a SAS transport file",
  rds: "an R data file",
  rda: "an R data file",
  rdata: "an R data file",
  mat: "a MATLAB file",
  h5: "an HDF5 file",
  pkl: "a Python pickle",
  npz: "a NumPy npz archive",
  ods: "an OpenDocument spreadsheet (ods)",
};

const TEXT_FORMAT_NAMES: [pattern: RegExp, formatName: string][] = [
  [/^(?:\s*%.*\n)*\s*@relation\s/i, "an ARFF file"],
  [/^%PDF-/, "a PDF document"],
  [/^<stata_dta>/, "a Stata file"],
  [/^\s*<(\?xml|!doctype|html|table|svg)\b/i, "an HTML or XML document"],
];

const ARCHIVE_EXTENSIONS = new Set(["zip", "xz", "bz2", "zst", "7z", "rar", "tar", "gz", "lz", "lz4", "Z"]);
const WORKBOOK_EXTENSIONS = new Set(["xlsx", "xlsm", "xltx", "xltm", "zip"]);

export function createUnsupportedFormatError(fileName: string, formatName: string): InputError {
  return new InputError(
    `${fileName} is ${formatName}, which is not supported. Export the table as CSV, xlsx or Parquet.`,
  );
}

export function createArchiveError(fileName: string, extension: string): InputError {
  return new InputError(
    `${fileName} is in the ${extension} format, which is not supported. Extract the table from it first.`,
  );
}

/** Returns the format of a file. Throws if the format is known and unsupported. */
export async function detectFormat(source: Source, encoding: string | undefined): Promise<Format> {
  const { name } = source;
  const bytes = new Uint8Array(await readPrefix(source, PREFIX_BYTES));
  const prefix = new TextDecoder().decode(bytes);
  const extension = /\.(\w+?)(\.gz)?$/.exec(name.toLowerCase())?.[1] ?? "";
  const unsupported = TEXT_FORMAT_NAMES.find(([pattern]) => pattern.test(prefix));
  if (unsupported) throw createUnsupportedFormatError(name, unsupported[1]);
  // file-type is slow to load, and takes some text for binary formats: a header that starts with BMI for a bitmap.
  const hasUtf16Mark = prefix.startsWith("\uFFFD\uFFFD") && bytes[0] + bytes[1] === 0xfe + 0xff;
  const binaryFormat =
    BINARY_PATTERN.test(prefix) && !hasUtf16Mark && (await detectBinaryFormat(name, extension, bytes, encoding));
  return binaryFormat || detectTextFormat(prefix, extension);
}

async function detectBinaryFormat(
  name: string,
  extension: string,
  bytes: Uint8Array,
  encoding: string | undefined,
): Promise<Format | undefined> {
  // file-type has no signature for npy.
  if (new TextDecoder().decode(bytes.subarray(1, 6)) === "NUMPY") return "npy";
  const { fileTypeFromBuffer } = await import("file-type");
  const { ext: detected, mime } = (await fileTypeFromBuffer(bytes)) ?? {};
  if (detected === "parquet") return "parquet";
  const formatName = BINARY_FORMAT_NAMES[detected ?? ""] ?? BINARY_FORMAT_NAMES[extension];
  if (formatName) throw createUnsupportedFormatError(name, formatName);
  if (detected === undefined) return undefined;
  // A prefix may be too short to tell a workbook from another zip archive; the workbook reader can.
  if (WORKBOOK_EXTENSIONS.has(detected) && extension !== "zip") return "xlsx";
  if (ARCHIVE_EXTENSIONS.has(detected)) throw createArchiveError(name, detected);
  if (encoding !== undefined) return undefined;
  throw createUnsupportedFormatError(
    name,
    mime?.startsWith("image/") ? `an image (${detected})` : `a file of type ${detected}`,
  );
}

function detectTextFormat(prefix: string, extension: string): Format {
  if (extension === "parquet") return "parquet";
  if (extension === "mtx" || /^%%MatrixMarket/i.test(prefix)) return "matrix-market";
  if (/^\s*\[\s*[{[]/.test(prefix)) return "json";
  if (["jsonl", "ndjson"].includes(extension) || /^\s*\{.*\}\s*[\r\n]\{/.test(prefix)) return "jsonl";
  if (extension === "json" || /^\s*\{\s*"/.test(prefix)) return "json";
  if (["svm", "svmlight", "libsvm"].includes(extension)) return "svmlight";
  const hasIndexValuePairs = /^([ \t]*(#.*)?\r?\n)*[ \t]*[-+.\de]+[ \t]+(qid|\d+):[-+.\d]/i.test(prefix);
  return hasIndexValuePairs && !["csv", "tsv"].includes(extension) ? "svmlight" : "csv";
}
