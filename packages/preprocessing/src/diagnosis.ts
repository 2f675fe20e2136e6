// Reports all the problems of a table in one error, with options that resolve them together.
import { InputError, type Remedy } from "@tightfit/core";
import type { RoleOptions } from "./roles.js";

const MAX_PASS_COUNT = 8;
const MAX_LISTED_PROBLEMS = 30;
const LIST_OPTIONS = new Set(["ignore", "categorical", "numeric", "missingValue"]);

/** The problems found in one pass over a table. */
export class TableProblems extends Error {
  /** @param canRetry Whether the table is small enough to read again for the problems that these ones hide. */
  constructor(
    readonly errors: InputError[],
    readonly canRetry: boolean,
  ) {
    super(errors[0].message);
  }
}

/** Runs `read`. If it finds problems, applies their remedies and repeats, so that the error lists all of them. */
export async function readWithDiagnosis<Options extends RoleOptions, Result>(
  name: string,
  options: Options,
  read: (options: Options) => Promise<Result>,
  dispose?: (result: Result) => void,
): Promise<Result> {
  const errors: InputError[] = [];
  for (let pass = 0; pass < MAX_PASS_COUNT; pass++) {
    try {
      const result = await read(errors.map(selectRemedy).reduce(applyRemedy, options));
      if (pass === 0) return result;
      dispose?.(result);
      break;
    } catch (error) {
      if (!(error instanceof TableProblems)) {
        if (pass === 0 || !(error instanceof InputError)) throw error;
        break;
      }
      const added = error.errors.filter(({ problem }) => !errors.some((known) => known.problem === problem));
      errors.push(...added);
      if (!error.canRetry || !added.some(selectRemedy)) break;
    }
  }
  if (errors.length === 1) throw errors[0];
  const lines = errors.slice(0, MAX_LISTED_PROBLEMS).map(({ problem }) => `- ${problem}\n`);
  if (errors.length > lines.length) lines.push(`- And ${errors.length - lines.length} more.\n`);
  const remedies = errors.map(selectRemedy).filter((remedy) => remedy !== undefined);
  const distinct = new Map(remedies.map((remedy) => [`${remedy.option}=${remedy.value}`, remedy]));
  throw new InputError(`${name} has ${errors.length} problems:\n${lines.join("")}`, [...distinct.values()], "all");
}

/** Prefers imputation, because dropping rows for several columns can leave too few. */
function selectRemedy({ remedies }: InputError): Remedy | undefined {
  return (
    remedies.find(({ option, value }) => option === "missing" && value === "mean") ??
    remedies.find(({ option }) => option === "missing" || LIST_OPTIONS.has(option))
  );
}

function applyRemedy<Options extends RoleOptions>(options: Options, remedy: Remedy | undefined): Options {
  if (!remedy) return options;
  const { option, value } = remedy;
  if (!LIST_OPTIONS.has(option)) return { ...options, [option]: value };
  return { ...options, [option]: [...(options[option as "ignore"] ?? []), String(value)] };
}
