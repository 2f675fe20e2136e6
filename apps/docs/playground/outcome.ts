import { InputError } from "@tightfit/core";
import type { Advice } from "@tightfit/report";

/** An error as plain data, since a structured clone would lose its class. */
export interface Failure extends Advice {
  message: string;
}

/** A worker's reply. */
export type Outcome<Result> = { result: Result; failure?: undefined } | { result?: undefined; failure: Failure };

export async function captureOutcome<Result>(task: () => Result | Promise<Result>): Promise<Outcome<Result>> {
  try {
    return { result: await task() };
  } catch (error) {
    if (!(error instanceof InputError)) {
      return { failure: { message: error instanceof Error ? error.message : String(error) } };
    }
    return { failure: { message: error.problem, remedies: error.remedies, remedyMode: error.remedyMode } };
  }
}
