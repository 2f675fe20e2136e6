/** The indices of the tasks that no thread has started, and the results of the completed ones. */
export class TaskQueue<Result> {
  readonly results: Result[] = [];
  /** The estimated duration of one task. */
  taskDurationMs = 0;
  #startedCount = 0;
  #completedCount = 0;

  constructor(
    private readonly taskCount: number,
    private readonly onComplete: (completedCount: number) => void,
  ) {}

  get isComplete(): boolean {
    return this.#completedCount === this.taskCount;
  }

  get pendingCount(): number {
    return this.taskCount - this.#startedCount;
  }

  /** The estimated time that one thread needs for the pending tasks. */
  get pendingDurationMs(): number {
    return this.taskDurationMs * this.pendingCount;
  }

  /** Removes up to `maxCount` tasks from the queue, and returns their indices. */
  dequeue(maxCount: number): number[] {
    return Array.from({ length: Math.min(maxCount, this.pendingCount) }, () => this.#startedCount++);
  }

  setResult(index: number, result: Result): void {
    this.results[index] = result;
    this.onComplete(++this.#completedCount);
  }
}
