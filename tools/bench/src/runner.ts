import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { CURRENT_CHECKOUT, getCommandPath } from "./checkout.js";
import { Exchange } from "./exchange.js";
import { type Interpreter, getInterpreter, getPeerEnvironment, getPeerScriptPath, PeerServer } from "./peers.js";
import { runNode, runProcess } from "./processes.js";
import type { Measurement } from "./measurement.js";
import { measureAlternately, measureFastest, measureOnce, type Timed } from "./timing.js";

const ISOLATED = join(import.meta.dirname, "isolated.js");

const TIMEOUT_SECONDS = 120;
const QUICK_TIMEOUT_SECONDS = 40;
/** Added to the timeout of an isolated task, for preparing its data. */
const SETUP_SECONDS = 3;
/** In quick mode a peer times out at this multiple of the time that meets the target, but not before `minSeconds`. */
const QUICK_PEER_TIMEOUT = { factor: 1.5, minSeconds: 5 };

export interface RunnerOptions {
  /** The directory of the real tables. */
  dataDirectory?: string;
  /** The directory of another built checkout. */
  baseline?: string;
  isQuick?: boolean;
}

interface CommandOptions {
  name?: string;
  runs?: number;
  checkout?: string;
  timeoutSeconds?: number;
}

export interface RunOptions<Output> {
  /** Computes the output's error, outside the timed region. Smaller is better. */
  accuracy?: (output: Output) => number;
  /** By default, as many as fit in the time budget. */
  runs?: number;
}

export interface PeerOptions<Output> extends RunOptions<Output> {
  timeoutSeconds?: number;
}

export type CompletedMeasurement<Output> = Measurement<Output> & { output: Output };

/** Times tightfit, its command and its peers by the same rules. */
export class BenchmarkRunner {
  /** The temporary directory for generated files. */
  readonly directory = mkdtempSync(join(tmpdir(), "tightfit-bench-"));
  readonly #exchange = new Exchange(this.directory);
  readonly #servers = new Map<Interpreter, PeerServer>();

  readonly dataDirectory: string | undefined;
  readonly baseline: string | undefined;
  readonly #isQuick: boolean;
  /** The default timeout of a child process. */
  readonly #timeoutSeconds: number;

  constructor(
    readonly withPeers: boolean,
    { dataDirectory, baseline, isQuick = false }: RunnerOptions = {},
  ) {
    this.dataDirectory = dataDirectory;
    this.baseline = baseline;
    this.#isQuick = isQuick;
    this.#timeoutSeconds = isQuick ? QUICK_TIMEOUT_SECONDS : TIMEOUT_SECONDS;
  }

  /** Returns a peer timeout, in seconds, that is long enough to decide whether `ours` reaches `minSpeedup`. */
  getPeerTimeout(ours: Measurement, minSpeedup: number): number {
    if (!this.#isQuick) return TIMEOUT_SECONDS;
    const { factor, minSeconds } = QUICK_PEER_TIMEOUT;
    // After a timeout of `ours` the target is missed, whatever the peer's time.
    if (ours.status === "timeout") return minSeconds;
    return Math.min(TIMEOUT_SECONDS, Math.max(minSeconds, Math.ceil((factor * minSpeedup * ours.milliseconds) / 1000)));
  }

  /**
   * Alternates `attempt` between this checkout and the baseline. Without peers it times only this checkout. Returns
   * undefined if the baseline is required and was not supplied.
   */
  async measureWithBaseline<Run extends Timed>(
    attempt: (checkout: string) => Promise<Run>,
  ): Promise<{ ours: Measurement & Run; baseline?: Measurement & Run } | undefined> {
    if (this.withPeers && this.baseline === undefined) return undefined;
    const checkouts = this.withPeers ? [CURRENT_CHECKOUT, this.baseline!] : [CURRENT_CHECKOUT];
    const runs = await measureAlternately(checkouts.map((checkout) => () => attempt(checkout)));
    return { ours: { name: "tightfit", ...runs[0] }, baseline: runs.at(1) && { name: "baseline", ...runs[1] } };
  }

  async measure<Output>(
    task: () => Output | Promise<Output>,
    { name = "tightfit", accuracy, runs }: RunOptions<Output> & { name?: string } = {},
  ): Promise<CompletedMeasurement<Output>> {
    const fastest = await measureFastest(() => measureOnce(task), runs, this.#isQuick);
    return { name, ...fastest, accuracy: accuracy?.(fastest.output) };
  }

  /** @param target A function in `peers/`, as in `lasso.py:fit_lars_path`. It is called with the fields of `input`. */
  async measurePeer<Output>(
    name: string,
    target: string,
    input: object,
    { accuracy, timeoutSeconds = 10, runs }: PeerOptions<Output> = {},
  ): Promise<Measurement<Output>> {
    if (!this.withPeers) return createSkipped(name);
    const [script, functionName] = target.split(":");
    const server = this.#getServer(getInterpreter(script));
    await server.load(script, functionName, input);
    const { milliseconds } = await measureFastest(
      async () => {
        const time = server.isStopped ? undefined : await server.run(timeoutSeconds);
        return { milliseconds: time ?? 1000 * timeoutSeconds };
      },
      runs,
      this.#isQuick,
    );
    if (server.isStopped) return { name, milliseconds, status: "timeout" };
    const output = (await server.readOutput()) as Output;
    return { name, milliseconds, output, accuracy: accuracy?.(output) };
  }

  /** The whole `tightfit` process. */
  async measureCommand(
    args: string[],
    {
      name = "tightfit",
      runs,
      checkout = CURRENT_CHECKOUT,
      timeoutSeconds = this.#timeoutSeconds,
    }: CommandOptions = {},
  ): Promise<CompletedMeasurement<string>> {
    return {
      name,
      ...(await measureFastest(
        async () => runNode([getCommandPath(checkout), ...args], { timeoutSeconds }),
        runs,
        this.#isQuick,
      )),
    };
  }

  /** A whole Python or R process that runs a script in `peers/`. */
  async measurePeerProcess(
    name: string,
    script: string,
    args: string[],
    { timeoutSeconds = 20, runs }: { timeoutSeconds?: number; runs?: number } = {},
  ): Promise<Measurement<string>> {
    if (!this.withPeers) return createSkipped(name);
    const command = [getInterpreter(script), getPeerScriptPath(script), ...args];
    const env = getPeerEnvironment();
    return {
      name,
      ...(await measureFastest(async () => runProcess(command, { timeoutSeconds, env }), runs, this.#isQuick)),
    };
  }

  /**
   * Runs once in a new process, to measure peak memory. The exported function prepares its data and returns the task to
   * time. Its argument and the task's output are serialized as JSON. After a timeout, `output` is undefined.
   */
  async measureIsolated<Output>(
    moduleUrl: string,
    exportName: string,
    argument: unknown = null,
    timeoutSeconds = this.#timeoutSeconds,
  ): Promise<CompletedMeasurement<Output>> {
    const run = runNode([ISOLATED, moduleUrl, exportName, JSON.stringify(argument)], {
      timeoutSeconds: timeoutSeconds + SETUP_SECONDS,
    });
    const [setupMilliseconds, measurement] = run.output.split("\n");
    if (setupMilliseconds === "") throw new Error(`${exportName} timed out while preparing its data.`);
    if (run.status === "timeout") {
      return {
        name: "tightfit",
        milliseconds: run.milliseconds - Number(setupMilliseconds),
        status: "timeout",
        output: undefined as Output,
      };
    }
    return { name: "tightfit", megabytes: run.megabytes, ...(JSON.parse(measurement) as Timed & { output: Output }) };
  }

  /** Deletes the input files of the previous case. */
  clearInputs(): void {
    this.#exchange.clear();
  }

  close(): void {
    for (const server of this.#servers.values()) server.stop();
    rmSync(this.directory, { recursive: true, force: true });
  }

  #getServer(interpreter: Interpreter): PeerServer {
    let server = this.#servers.get(interpreter);
    if (server === undefined || server.isStopped) {
      server = new PeerServer(interpreter, this.#exchange);
      this.#servers.set(interpreter, server);
    }
    return server;
  }
}

function createSkipped(name: string): Measurement<never> {
  return { name, milliseconds: NaN, status: "skipped" };
}
