import { availableParallelism, cpus, totalmem, type } from "node:os";
import { INSTALL_PEERS } from "./peers.js";
import type { BenchmarkRunner } from "./runner.js";

export function describeMachine(): string {
  const memory = Math.round(totalmem() / 2 ** 30);
  return `${cpus()[0].model.trim()}, ${availableParallelism()} cores, ${memory} GiB, ${type()}, Node ${process.versions.node}`;
}

/** Returns the peers' versions. Throws if they are not installed. */
export async function describePeers(runner: BenchmarkRunner): Promise<string> {
  try {
    const python = await runner.measurePeer<string>("Python", "versions.py:get_versions", {}, { runs: 1 });
    const r = await runner.measurePeer<string>("R", "versions.R:get_versions", {}, { runs: 1 });
    return `${python.output}. ${r.output}`;
  } catch (error) {
    const installHint = `Install the peers, and set TIGHTFIT_PEERS=DIR:\n  ${INSTALL_PEERS}\nOr time tightfit alone, with --ours.`;
    throw new Error(`${(error as Error).message}\n\n${installHint}`, { cause: error });
  }
}
