import { toText, type Report } from "@tightfit/report";
import { escapeControlCharacters, toJson } from "@tightfit/report/internal";
import type * as Html from "@tightfit/report/html";
import { batchChunks, writeFiles, type OutputFile } from "./files.js";
import type { OutputFlags } from "./options.js";

const MAX_TEXT_WIDTH = 100;

/** The output formats of one result. Only the requested ones are built. */
export interface ResultFormats {
  json: () => unknown;
  report: () => Report;
  /** Receives the plotting module, which is loaded only for `--report`. */
  figures?: (plots: typeof Html) => Html.Figure[];
  files?: OutputFile[];
}

/** Writes the files before it prints, so that a closed pipe cannot lose them. */
export async function writeResult(
  flags: OutputFlags,
  { json, report, figures, files = [] }: ResultFormats,
): Promise<void> {
  const { stdout } = process;
  const layout = {
    width: Math.min(stdout.columns || MAX_TEXT_WIDTH, MAX_TEXT_WIDTH),
    colour: stdout.isTTY && stdout.hasColors(),
  };
  // The notes go to standard error, so the summary omits them.
  const text = flags.json ? `${toJson(json())}\n` : toText({ ...report(), notes: [] }, layout);
  if (flags.report !== undefined) {
    const plots = await import("@tightfit/report/html");
    files = [...files, { path: flags.report, content: plots.toHtml(report(), figures?.(plots)) }];
  }
  await writeFiles(files);
  await print(text);
  for (const { path } of files) printNote(`wrote ${path}`);
}

/** Writes to standard output with backpressure. */
export async function print(content: string | Iterable<string> | AsyncIterable<string>): Promise<void> {
  const chunks = typeof content === "object" && Symbol.asyncIterator in content ? content : batchChunks(content);
  for await (const chunk of chunks) {
    // A write that fails never drains; the stream's error handler ends the process.
    if (!process.stdout.write(chunk)) await new Promise((resolve) => process.stdout.once("drain", resolve));
  }
}

export function printNote(text: string): void {
  process.stderr.write(`note: ${escapeControlCharacters(text)}\n`);
}
