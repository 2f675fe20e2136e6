// One pass over a table as typed columns.
import { checkpoint } from "@tightfit/core/internal";
import { PLAIN_FORMAT } from "../number-format.js";
import type { Block, BlockOptions, ColumnType, Table } from "../table.js";
import { ColumnConverter, type ColumnPlan, type ColumnProblem } from "./converter.js";
import { MissingValues } from "./missing.js";
import { ColumnProfile } from "./profile.js";

/** Columns are identified by their index in {@link Table.columns}. */
export interface ScanOptions extends Omit<BlockOptions, "textColumns"> {
  /** Types to read columns as, in place of the declared or inferred ones. */
  types?: ReadonlyMap<number, ColumnType>;
  /** Columns to read as numbers, ignoring zero padding. Their unit is still inferred. */
  numeric?: ReadonlySet<number>;
  /** The {@link TableScan.plans} of a scan of earlier rows of the same table. No type is then inferred. */
  plans?: readonly ColumnPlan[];
  /** Checked before each block is read. */
  signal?: AbortSignal;
}

/** Consecutive rows of typed values. */
export interface TypedBlock {
  rowCount: number;
  columnCount: number;
  /** Row-major; see {@link ColumnType}. NaN for a missing cell, or an invalid one, which is reported as a problem. */
  values: Float64Array;
  /** The 1-based line or row number of each row in its file. */
  lines: Float64Array;
  /** The cells of the column {@link ScanOptions.label}, verbatim. */
  labels: string[];
}

/** `types` and `levels` are indexed by position in {@link ScanOptions.columns}. */
export interface TableScan {
  types: ColumnType[];
  /** Each type with its column and its origin, as plain data. */
  plans: ColumnPlan[];
  /** The level of each category code. Reading appends to these lists. */
  levels: string[][];
  /** At most one for each column. Reading appends to this list, so check it after the last block. */
  problems: ColumnProblem[];
  /** Can be iterated once. */
  blocks(): AsyncIterable<TypedBlock>;
}

/** Types are inferred from at least this many leading cells, which stay in memory until they are converted. */
const SAMPLE_CELLS = 1_000_000;

const PLAIN_NUMBER: ColumnType = Object.freeze({ kind: "number" });

/** Determines the type of each column, and prepares one pass over the rows in bounded memory. */
export async function scanTable(table: Table, options: ScanOptions = {}): Promise<TableScan> {
  const columns = options.columns ?? [...table.columns.keys()];
  const missing = new MissingValues(options.missingValue, table.numberFormat ?? PLAIN_FORMAT);
  const knownPlans: readonly (ColumnPlan | undefined)[] =
    options.plans ?? columns.map((column) => getKnownPlan(table, column, options));
  for (const plan of options.plans ? [] : knownPlans) {
    if (plan?.type.kind !== "category" || plan.type.levels) continue;
    const levels = await table.readLevels?.(plan.column);
    if (levels) plan.type = { ...plan.type, levels };
  }
  const textColumns = new Set(columns.filter((_, position) => knownPlans[position]?.type.kind === "category"));
  // Which tokens are missing depends on the column's type, so the reader must return them all as text.
  const openBlocks = (): AsyncIterator<Block> =>
    table.blocks({ ...options, textColumns, missingValue: [] })[Symbol.asyncIterator]();

  let iterator = openBlocks();
  const sample: Block[] = [];
  const isComplete = knownPlans.includes(undefined) && (await readSample(iterator, sample, options.signal));
  const profiles = new Map<number, ColumnProfile>();
  columns.forEach((column, position) => {
    if (knownPlans[position] || hasOnlyNumbers(sample, position)) return;
    const profile = new ColumnProfile(missing);
    for (const block of sample) profile.addBlock(block, position);
    profiles.set(column, profile);
  });
  if (!isComplete) await completeProfiles(table, profiles, options.signal);

  const plans = columns.map(
    (column, position) => knownPlans[position] ?? inferPlan(column, profiles.get(column), options),
  );
  const newCategories = plans.filter(({ column, type }) => type.kind === "category" && !textColumns.has(column));
  for (const { column } of newCategories) textColumns.add(column);
  const sampleBlockCount = sample.length;
  // The sample has lost the spelling of its numbers, but 3.1 and 3.10 are different levels.
  if (newCategories.some(({ column }) => profiles.get(column)?.hasParsedNumbers)) {
    await iterator.return?.();
    iterator = openBlocks();
    sample.length = 0;
  }

  const problems: ColumnProblem[] = [];
  const createConverter = (position: number): ColumnConverter =>
    new ColumnConverter(table, plans[position], missing, problems);
  // A plain numeric column needs no converter until it shows text, which keeps wide numeric tables cheap.
  const converters = new Map<number, ColumnConverter>();
  plans.forEach(({ column, type }, position) => {
    const isPlain =
      type.kind === "number" && !type.unit && !table.columnTypes?.[column] && missing.numbers.length === 0;
    if (!isPlain) converters.set(position, createConverter(position));
  });

  function convertBlock(block: Block, index: number): TypedBlock {
    for (const position of block.texts.keys()) {
      if (!converters.has(position)) converters.set(position, createConverter(position));
    }
    for (const [position, converter] of converters) converter.convert(block, position, index >= sampleBlockCount);
    const { rowCount, columnCount, numbers: values, lines, labels } = block;
    return { rowCount, columnCount, values, lines, labels };
  }
  const blocks = (): AsyncIterable<TypedBlock> => mapBlocks(sample, iterator, convertBlock, options.signal);

  const levels = plans.map((_, position) => converters.get(position)?.levels ?? []);
  return { types: plans.map(({ type }) => type), plans, levels, problems, blocks };
}

/** Converts the blocks of `sample`, which it empties, and then those of `iterator`. */
async function* mapBlocks(
  sample: Block[],
  iterator: AsyncIterator<Block>,
  convertBlock: (block: Block, index: number) => TypedBlock,
  signal?: AbortSignal,
): AsyncGenerator<TypedBlock> {
  try {
    for (let index = 0, block; (block = sample.shift() ?? (await readNextBlock(iterator, signal))); index++)
      yield convertBlock(block, index);
  } finally {
    await iterator.return?.();
  }
}

function getKnownPlan(table: Table, column: number, { types, numeric }: ScanOptions): ColumnPlan | undefined {
  const declared = table.columnTypes?.[column];
  const requested = types?.get(column);
  if (requested) {
    return {
      column,
      type: requested.kind === "category" && declared?.kind === "category" ? { ...declared, ...requested } : requested,
      origin: "requested",
    };
  }
  const isOverridden = numeric?.has(column) && declared?.kind !== "number";
  return declared && !isOverridden ? { column, type: declared, origin: "declared" } : undefined;
}

function inferPlan(column: number, profile: ColumnProfile | undefined, { numeric }: ScanOptions): ColumnPlan {
  if (numeric?.has(column)) return { column, type: profile?.inferNumberType() ?? PLAIN_NUMBER, origin: "numeric" };
  return { column, type: profile?.inferType() ?? PLAIN_NUMBER, origin: "inferred" };
}

async function readNextBlock(iterator: AsyncIterator<Block>, signal?: AbortSignal): Promise<Block | undefined> {
  await checkpoint(signal);
  const result = await iterator.next();
  return result.done ? undefined : result.value;
}

/** Appends the leading blocks to `sample`. Returns whether they are the whole table. */
async function readSample(iterator: AsyncIterator<Block>, sample: Block[], signal?: AbortSignal): Promise<boolean> {
  for (let cellCount = 0; cellCount < SAMPLE_CELLS;) {
    const block = await readNextBlock(iterator, signal);
    if (!block) return true;
    sample.push(block);
    cellCount += block.numbers.length;
  }
  return false;
}

function hasOnlyNumbers(sample: Block[], position: number): boolean {
  return (
    sample.length > 0 && !Number.isNaN(sample[0].numbers[position]) && !sample.some(({ texts }) => texts.has(position))
  );
}

/** Reads the columns that the sample left undetermined, in a separate pass, until each is determined. */
async function completeProfiles(
  table: Table,
  profiles: Map<number, ColumnProfile>,
  signal?: AbortSignal,
): Promise<void> {
  const pending = [...profiles].filter(([, profile]) => profile.isUndetermined());
  if (pending.length === 0) return;
  for await (const block of table.blocks({ columns: pending.map(([column]) => column), missingValue: [] })) {
    await checkpoint(signal);
    pending.forEach(([, profile], position) => profile.isUndetermined() && profile.addBlock(block, position));
    if (!pending.some(([, profile]) => profile.isUndetermined())) return;
  }
}
