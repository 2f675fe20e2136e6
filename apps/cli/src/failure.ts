import { readdirSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { getSystemErrorMap } from "node:util";
import { InputError } from "@tightfit/core";
import type { ErrorDescription } from "@tightfit/report";
import { describeError, escapeControlCharacters } from "@tightfit/report/internal";
import { CommanderError } from "commander";
import { closest, distance } from "fastest-levenshtein";

const EXIT_FAILURE = 1;
const EXIT_INVALID_INPUT = 2;

/** System error codes that indicate an invalid path. */
const INVALID_PATH_CODES = new Set([
  "ENOENT",
  "EISDIR",
  "ENOTDIR",
  "EACCES",
  "EPERM",
  "EROFS",
  "ELOOP",
  "ENAMETOOLONG",
]);

export function exitWithError(error: unknown): never {
  // Without a command, the help has been printed already.
  if (error instanceof CommanderError && error.code === "commander.help") process.exit(EXIT_INVALID_INPUT);
  const { message, badInput } = describeFailure(error);
  // An InputError lists its problems on separate lines. In any other message, a line break comes from an argument.
  const lines = error instanceof InputError ? message.split("\n") : [message];
  process.stderr.write(`error: ${lines.map(escapeControlCharacters).join("\n")}\n`);
  if (process.env.TIGHTFIT_DEBUG) console.error(error);
  process.exit(badInput ? EXIT_INVALID_INPUT : EXIT_FAILURE);
}

function describeFailure(error: unknown): ErrorDescription {
  if (error instanceof CommanderError) {
    return { message: error.message.replace(/^error: /, "").replace("\n(Did", " (Did"), badInput: true };
  }
  return error instanceof Error && "errno" in error
    ? describeSystemError(error as NodeJS.ErrnoException)
    : describeError(error);
}

function describeSystemError({ code = "", errno = 0, path, message }: NodeJS.ErrnoException): ErrorDescription {
  const reason =
    code === "EISDIR" ? "a directory was given where a file is needed" : getSystemErrorMap().get(errno)?.[1];
  const suggestion = code === "ENOENT" && path ? findNearestFile(path) : undefined;
  return {
    message: `${path ? `${path}: ` : ""}${reason ?? message}.${suggestion ? ` Did you mean ${suggestion}?` : ""}`,
    badInput: INVALID_PATH_CODES.has(code),
  };
}

function findNearestFile(path: string): string | undefined {
  try {
    const name = basename(path);
    const nearest = closest(name, readdirSync(dirname(path)));
    const editDistance = distance(name.toLowerCase(), nearest.toLowerCase());
    return editDistance <= 2 || nearest.startsWith(`${name}.`) ? join(dirname(path), nearest) : undefined;
  } catch {
    // The directory is missing or empty.
    return undefined;
  }
}
