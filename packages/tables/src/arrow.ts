// Arrow's logical types, as apache-arrow and flechette represent them.
import { formatCell } from "./cells.js";
import { formatTime } from "./dates.js";
import type { Cell, ColumnType } from "./table.js";

export interface ArrowType {
  typeId: number;
  unit?: number;
  scale?: number;
  dictionary?: unknown;
  isOrdered?: boolean;
  ordered?: boolean;
}

/** An Arrow vector, described structurally so that no Arrow library is a dependency. */
export interface ArrowVector {
  length: number;
  type: { typeId: number };
  get(index: number): unknown;
}

/** Members of the `Type` union in Arrow's Schema.fbs. Both libraries use -1 for a dictionary. */
const TYPE_IDS = {
  dictionary: -1,
  utf8: 5,
  decimal: 7,
  date: 8,
  time: 9,
  timestamp: 10,
  duration: 18,
  largeUtf8: 20,
  utf8View: 24,
};

export function isArrowVector(values: unknown): values is ArrowVector {
  const vector = values as Partial<ArrowVector> | null | undefined;
  return typeof vector?.get === "function" && typeof vector.type?.typeId === "number";
}

/** Returns undefined for the types that the cells themselves show, such as numbers and booleans. */
export function toColumnType(type: ArrowType): ColumnType | undefined {
  switch (type.typeId) {
    case TYPE_IDS.dictionary:
      return { kind: "category", ...((type.isOrdered ?? type.ordered) && { ordered: true }) };
    case TYPE_IDS.utf8:
    case TYPE_IDS.largeUtf8:
    case TYPE_IDS.utf8View:
      return { kind: "category" };
    case TYPE_IDS.duration:
      return { kind: "number", unit: "s" };
    default:
      return undefined;
  }
}

/** Like {@link toColumnType}, with the levels of a dictionary vector. */
export function getArrowColumnType(vector: ArrowVector): ColumnType | undefined {
  const type = toColumnType(vector.type);
  const dictionary = (vector as { data?: { dictionary?: unknown }[] }).data?.at(-1)?.dictionary;
  if (type?.kind !== "category" || !isArrowVector(dictionary)) return type;
  return { ...type, levels: readArrowVector(dictionary).map(formatCell) };
}

/** Converts a count in the `TimeUnit` of `type` (0 to 3 for s, ms, µs and ns) to seconds. */
export function toSeconds(count: unknown, type: ArrowType): number {
  return Number(count) / 1000 ** (type.unit ?? 0);
}

export function readArrowVector(vector: ArrowVector): Cell[] {
  return Array.from({ length: vector.length }, (_, row) => toCell(vector.get(row), vector.type));
}

function toCell(value: unknown, type: ArrowType): Cell {
  if (value === null || value === undefined) return null;
  switch (type.typeId) {
    case TYPE_IDS.date:
    case TYPE_IDS.timestamp:
      return new Date(Number(value));
    case TYPE_IDS.time:
      return formatTime(1000 * toSeconds(value, type));
    case TYPE_IDS.duration:
      return toSeconds(value, type);
    case TYPE_IDS.decimal:
      // apache-arrow returns the unscaled integer, and flechette the scaled number.
      return typeof value === "number" ? value : Number(`${value as bigint}e${-(type.scale ?? 0)}`);
    default:
      return value as Cell;
  }
}
