/** The state of a long computation: `done` of the `total` units of its current `stage` are complete. */
export interface Progress {
  stage: string;
  done: number;
  total: number;
}

/** Receives progress updates. */
export type OnProgress = (progress: Progress) => void;
