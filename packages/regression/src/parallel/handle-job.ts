import { Design } from "@tightfit/linalg";
import { deserializeContext, serializeError } from "./serialization.js";
import type { Job, JobReply, Session, Work } from "./work.js";

/** Imported on demand, so that a fit does not load the simulations. */
const WORK_LOADERS: Record<string, () => Promise<Work<never, never, unknown>>> = {
  folds: async () => (await import("../fit/fold.js")).foldWork,
  draws: async () => (await import("./draws.js")).drawWork,
  curves: async () => (await import("./draws.js")).curveWork,
};

let cached: { key: string; context: Record<string, unknown>; session: Session<never, unknown> } | undefined;

/** Runs one job in a worker. Pass it each job that `Executor.run` receives, and return its reply. */
export async function handleJob(job: Job): Promise<JobReply> {
  try {
    const work = await WORK_LOADERS[job.work]();
    if (cached?.key !== job.key) {
      if (!job.context) return { kind: "needs-context" };
      clearCache();
      const context = deserializeContext(job.context);
      cached = { key: job.key, context, session: work.open(context as never) };
    }
    const { session } = cached;
    return { kind: "results", results: job.tasks.map((task) => session.run(task as never)) };
  } catch (error) {
    return { kind: "failed", error: serializeError(error) };
  }
}

function clearCache(): void {
  cached?.session.close?.();
  for (const value of Object.values(cached?.context ?? {})) if (value instanceof Design) value.dispose();
  cached = undefined;
}
