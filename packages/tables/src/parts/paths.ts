// What the path of a part determines: whether it is read, its order, and its partition values.
import { InputError } from "@tightfit/core";
import { normalizeName } from "../names.js";

/** The value that Hive, Spark and Arrow write for a null partition key. */
const NULL_PARTITION_VALUE = "__HIVE_DEFAULT_PARTITION__";

/** Directories whose transaction log says which data files are current. The others may hold deleted rows. */
const TRANSACTION_LOG_FORMATS = new Map([
  ["_delta_log", "Delta Lake"],
  [".hoodie", "Hudi"],
]);

const PARTITION_PATTERN = /^([^=]+)=(.*)$/;

export function splitPath(path: string): string[] {
  return path.split(/[/\\]/);
}

/** Returns the longest directory that contains all of `paths`, or "" if there is none. */
export function findCommonDirectory(paths: readonly string[]): string {
  const directories = paths.map((path) => splitPath(path).slice(0, -1));
  const end = directories[0].findIndex((segment, depth) => directories.some((other) => other[depth] !== segment));
  return directories[0].slice(0, end < 0 ? undefined : end).join("/");
}

/** Whether a file or directory is hidden or a writer's marker, such as `_SUCCESS`. Throws for a transaction log. */
export function isAuxiliaryName(name: string, tableName: string): boolean {
  const formatName = TRANSACTION_LOG_FORMATS.get(name);
  if (formatName) {
    const problem = `${tableName} is a ${formatName} table, whose files may hold deleted rows.`;
    throw new InputError(`${problem} Export its current version as Parquet.`);
  }
  return /^(\.|_[^=]*$|~\$)|\.crc$|^(Thumbs\.db|desktop\.ini)$/.test(name);
}

/** Returns a comparator for natural order, in which part-2 precedes part-10. It is independent of the locale. */
export function createNameComparator(): (left: string, right: string) => number {
  const { compare } = new Intl.Collator("en", { numeric: true });
  return (left, right) => compare(left, right) || Number(left > right) - Number(left < right);
}

/** Returns the keys and values of Hive-style `key=value` directory names. Throws for any other name. */
export function parsePartition(directoryNames: readonly string[], partName: string): Map<string, string> {
  return new Map(
    directoryNames.map((directoryName) => {
      const [, key, value] = PARTITION_PATTERN.exec(directoryName) ?? [];
      if (key === undefined) {
        throw new InputError(
          `${partName} is in the subdirectory ${directoryName}, whose name is not of the form key=value. ` +
            "Name the directory that holds the parts, or rename the subdirectory so that it is read as a column.",
        );
      }
      return [normalizeName(decodePercent(key)), value === NULL_PARTITION_VALUE ? "" : decodePercent(value)];
    }),
  );
}

/** Unlike `decodeURIComponent`, accepts a literal percent sign. */
function decodePercent(text: string): string {
  return text.replace(/(%[\da-f]{2})+/gi, (run) =>
    new TextDecoder().decode(Uint8Array.fromHex(run.replaceAll("%", ""))),
  );
}
