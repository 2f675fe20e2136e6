/** Keeps the items of highest priority in a stream, in memory proportional to `capacity`. Ties keep the earlier item. */
export class TopItems<Item> {
  #entries: { item: Item; priority: number }[] = [];
  #threshold = -Infinity;

  constructor(readonly capacity: number) {}

  /** Whether an item of this priority can be among the top ones. Most are not, and need not be created. */
  accepts(priority: number): boolean {
    return priority > this.#threshold;
  }

  add(item: Item, priority: number): void {
    if (!this.accepts(priority) || this.#entries.push({ item, priority }) < 2 * this.capacity) return;
    this.#truncate();
    this.#threshold = this.#entries.at(-1)!.priority;
  }

  /** Returns the items in decreasing order of priority. */
  toArray(): Item[] {
    this.#truncate();
    return this.#entries.map(({ item }) => item);
  }

  #truncate(): void {
    this.#entries = this.#entries.sort((a, b) => b.priority - a.priority).slice(0, this.capacity);
  }
}
