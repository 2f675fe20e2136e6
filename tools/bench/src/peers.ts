import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { delimiter, join } from "node:path";
import { createInterface } from "node:readline";
import type { Exchange } from "./exchange.js";

export const INSTALL_PEERS =
  "micromamba create -p DIR -c conda-forge python=3.12 scikit-learn cvxpy clarabel pandas r-base r-glmnet r-gglasso r-jsonlite";

export type Interpreter = "python" | "Rscript";

export function getInterpreter(script: string): Interpreter {
  return script.endsWith(".R") ? "Rscript" : "python";
}

export function getPeerScriptPath(name: string): string {
  return join(import.meta.dirname, `../peers/${name}`);
}

/** Limits the peers to one thread, and lets OpenBLAS select its kernels for this processor. */
export function getPeerEnvironment(): NodeJS.ProcessEnv {
  const { TIGHTFIT_PEERS: prefix, PATH } = process.env;
  return {
    ...process.env,
    PATH: prefix === undefined ? PATH : `${join(prefix, "bin")}${delimiter}${PATH}`,
    OPENBLAS_CORETYPE: undefined,
    OPENBLAS_L2_SIZE: undefined,
    OPENBLAS_NUM_THREADS: "1",
    OMP_NUM_THREADS: "1",
    RAYON_NUM_THREADS: "1",
    PYTHONDONTWRITEBYTECODE: "1",
  };
}

type Request = { load: string; name: string; input: object } | { run: true } | { outputDirectory: string };

/** A Python or R process that persists between cases. It runs `peers/server.py` or `peers/server.R`. */
export class PeerServer {
  readonly #child: ChildProcessWithoutNullStreams;
  readonly #replies: AsyncIterator<string>;
  #errorOutput = "";
  #isStopped = false;

  constructor(
    readonly interpreter: Interpreter,
    readonly exchange: Exchange,
  ) {
    const server = getPeerScriptPath(interpreter === "python" ? "server.py" : "server.R");
    this.#child = spawn(interpreter, [server], { env: getPeerEnvironment() });
    const appendError = (chunk: unknown): void => {
      this.#errorOutput = (this.#errorOutput + String(chunk)).slice(-2000);
    };
    this.#child.on("error", appendError).stdin.on("error", appendError);
    this.#child.stderr.on("data", appendError);
    this.#replies = createInterface(this.#child.stdout)[Symbol.asyncIterator]();
  }

  get isStopped(): boolean {
    return this.#isStopped;
  }

  async load(script: string, name: string, input: object): Promise<void> {
    await this.#sendRequest({ load: getPeerScriptPath(script), name, input });
  }

  /** Times one call of the loaded function. On timeout, kills the server and returns undefined. */
  async run(timeoutSeconds: number): Promise<number | undefined> {
    let timer: NodeJS.Timeout | undefined;
    const timeout = new Promise<undefined>(
      (resolve) => (timer = setTimeout(resolve, 1000 * timeoutSeconds, undefined)),
    );
    const reply = await Promise.race([this.#sendRequest({ run: true }), timeout]).finally(() => clearTimeout(timer));
    if (reply === undefined) this.stop();
    return reply as number | undefined;
  }

  readOutput(): Promise<unknown> {
    return this.#sendRequest({ outputDirectory: this.exchange.directory });
  }

  stop(): void {
    this.#isStopped = true;
    this.#child.kill("SIGKILL");
  }

  async #sendRequest(request: Request): Promise<unknown> {
    this.#child.stdin.write(`${this.exchange.encode(request)}\n`);
    const reply = await this.#replies.next();
    if (!reply.done) return this.exchange.decode(reply.value);
    this.#isStopped = true;
    throw new Error(`${this.interpreter} failed:\n${this.#errorOutput.trim()}`);
  }
}
