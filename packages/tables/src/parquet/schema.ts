// Column types from a Parquet schema, and from the Arrow and pandas metadata that writers store beside it.
import { parquetSchema, type FileMetaData, type SchemaElement } from "hyparquet";
import { toColumnType, toSeconds, type ArrowType } from "../arrow.js";
import { formatTime } from "../dates.js";
import type { Cell, ColumnType } from "../table.js";

export interface ParquetField {
  name: string;
  type: ColumnType | undefined;
  /** Whether the field is a categorical of strings, whose dictionary page lists the levels in order. */
  hasLevelOrder: boolean;
  /** Whether the field is a named pandas index. */
  isIndex: boolean;
  /** The name of the field's type, if hyparquet cannot decode it. */
  unsupportedType: string | undefined;
  /** Converts a non-null value that hyparquet leaves as an integer. */
  convert?: (value: Cell) => Cell;
}

interface PandasMetadata {
  /** A range index is an object, and has no field. */
  index_columns?: unknown[];
  columns?: { name: unknown; field_name?: string; pandas_type?: string; metadata?: { ordered?: boolean } | null }[];
}

const TIME_UNITS_PER_MILLISECOND = { MILLIS: 1, MICROS: 1e3, NANOS: 1e6 };

/** Returns the top-level fields, without an unnamed pandas index. */
export async function readFields(metadata: FileMetaData): Promise<ParquetField[]> {
  const getMetadataValue = (key: string): string | undefined =>
    metadata.key_value_metadata?.find((entry) => entry.key === key)?.value;
  const pandas = JSON.parse(getMetadataValue("pandas") ?? "{}") as PandasMetadata;
  const pandasColumns = new Map(pandas.columns?.map((column) => [column.field_name ?? column.name, column]));
  const arrowTypes = await readArrowTypes(getMetadataValue("ARROW:schema"));

  return parquetSchema(metadata).children.flatMap(({ element }) => {
    const { name } = element;
    const pandasColumn = pandasColumns.get(name);
    const isIndex = pandas.index_columns?.includes(name) ?? false;
    if (isIndex && pandasColumn?.name === null) return [];
    const arrowType = arrowTypes.get(name);
    const isCategorical = arrowType?.dictionary !== undefined || pandasColumn?.pandas_type === "categorical";
    const categoryType: ColumnType = { kind: "category", ...(pandasColumn?.metadata?.ordered && { ordered: true }) };
    const type =
      (arrowType && toColumnType(arrowType)) ?? (isCategorical || isString(element) ? categoryType : undefined);
    const convert =
      arrowType && type?.kind === "number"
        ? (value: Cell) => toSeconds(value, arrowType)
        : createTimeConverter(element);
    const unsupportedType = ["INTERVAL", "BSON"].find((typeName) => typeName === element.converted_type);
    return [{ name, type, unsupportedType, hasLevelOrder: isCategorical && isString(element), isIndex, convert }];
  });
}

/** Parquet has no duration or categorical type; only the Arrow schema records them. */
async function readArrowTypes(base64Schema: string | undefined): Promise<Map<string, ArrowType>> {
  if (base64Schema === undefined) return new Map();
  const { tableFromIPC } = await import("@uwdata/flechette");
  const { fields } = tableFromIPC(Uint8Array.fromBase64(base64Schema)).schema;
  return new Map(fields.map(({ name, type }) => [name, type as ArrowType]));
}

function isString({ type, converted_type, logical_type }: SchemaElement): boolean {
  return type === "BYTE_ARRAY" && ["STRING", "UTF8", "ENUM"].includes(logical_type?.type ?? converted_type ?? "STRING");
}

function createTimeConverter({ logical_type, converted_type }: SchemaElement): ParquetField["convert"] {
  const legacyUnit =
    converted_type === "TIME_MILLIS" ? "MILLIS" : converted_type === "TIME_MICROS" ? "MICROS" : undefined;
  const unit = logical_type?.type === "TIME" ? logical_type.unit : legacyUnit;
  return unit && ((value) => formatTime(Number(value) / TIME_UNITS_PER_MILLISECOND[unit]));
}
