import { InputError } from "@tightfit/core";
import type { OptionSchema } from "@tightfit/core/internal";
import { readTable, type ReadOptions, type SparseTable, type Table } from "@tightfit/tables";
import { READ_OPTIONS } from "@tightfit/tables/options";
import { openFileSource } from "./file-source.js";
import { readJson } from "./files.js";
import { pickOptions } from "./flags.js";
import type { TableFlags, ThreadFlags } from "./options.js";
import { isDirectory } from "./parts/directory.js";
import { readResponse } from "./response-input.js";

export async function openTable(file: string, flags: ReadOptions & ThreadFlags): Promise<Table | SparseTable> {
  const options = pickOptions(READ_OPTIONS, flags);
  if (isDirectory(file)) return (await import("./parts/read.js")).readDirectory(file, options, flags.threads);
  return readTable(await openFileSource(file), options);
}

/** Returns the paths that a command on a table reads. */
export function listInputPaths(file: string, { responseFile, penalty }: TableFlags): (string | undefined)[] {
  return [file, responseFile, getPenaltyPath(penalty)];
}

/** Opens the table, and converts `flags` to the options that `schema` declares, reading the files that they name. */
export async function loadInput<Flags extends TableFlags>(
  file: string,
  flags: Flags,
  schema: OptionSchema,
): Promise<{ data: Table | SparseTable; options: Flags }> {
  const { responseFile, encoding, decimal } = flags;
  if (file === "-" && responseFile === "-") throw new InputError("Standard input can give only one of the two files.");
  const data = await openTable(file, flags);
  const penaltyPath = getPenaltyPath(flags.penalty);
  const options = pickOptions(schema, {
    ...flags,
    ...(responseFile !== undefined && {
      response: await readResponse(await openTable(responseFile, { encoding, decimal }), flags),
    }),
    ...(penaltyPath !== undefined && { penalty: readJson(penaltyPath) }),
    // A saved model needs out-of-fold residuals for its prediction intervals.
    ...("save" in flags && { outOfFold: true }),
  });
  return { data, options };
}

function getPenaltyPath(penalty: string | undefined): string | undefined {
  return penalty !== undefined && /\.json$/i.test(penalty) ? penalty : undefined;
}
