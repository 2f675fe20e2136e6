/** An undirected graph without loops, as adjacency lists in compressed storage. */
export interface Graph {
  starts: Int32Array;
  indices: Int32Array;
}

/** Returns a fill-reducing elimination order, by the approximate minimum degree rule of Amestoy, Davis and Duff. */
export function orderByMinimumDegree(graph: Graph): Int32Array {
  return new QuotientGraph(graph).eliminateAll();
}

/** Doubly linked lists of nodes, one for each degree. */
class DegreeBuckets {
  readonly #heads: Int32Array;
  readonly #next: Int32Array;
  readonly #previous: Int32Array;
  #minDegree = 0;

  constructor(size: number) {
    this.#heads = new Int32Array(size + 1).fill(-1);
    this.#next = new Int32Array(size);
    this.#previous = new Int32Array(size);
  }

  insert(node: number, degree: number): void {
    const head = (this.#next[node] = this.#heads[degree]);
    if (head >= 0) this.#previous[head] = node;
    this.#previous[node] = -1;
    this.#heads[degree] = node;
    if (degree < this.#minDegree) this.#minDegree = degree;
  }

  remove(node: number, degree: number): void {
    const next = this.#next[node];
    const previous = this.#previous[node];
    if (next >= 0) this.#previous[next] = previous;
    if (previous >= 0) this.#next[previous] = next;
    else this.#heads[degree] = next;
  }

  popMinimum(): number {
    while (this.#heads[this.#minDegree] < 0) this.#minDegree++;
    const node = this.#heads[this.#minDegree];
    this.remove(node, this.#minDegree);
    return node;
  }
}

/**
 * The graph during elimination. An eliminated node becomes an element, which stands for the clique of its neighbors. A
 * variable's list has its elements and then its adjacent variables; an element's list has its variables.
 */
class QuotientGraph {
  #lists: Int32Array;
  #listEnd: number;
  readonly #starts: Int32Array;
  readonly #lengths: Int32Array;
  readonly #elementCounts: Int32Array;
  /** The number of nodes that a variable represents. It is 0 once merged or eliminated. */
  readonly #weights: Int32Array;
  /** A bound on a variable's external degree, or the total weight of an element, which is 0 once it is absorbed. */
  readonly #degrees: Int32Array;
  /** The latest pivot whose element contains this variable, or intersects this element. */
  readonly #pivotMarks: Int32Array;
  /** The weight of an element's variables outside the pivot's element. */
  readonly #outsideWeights: Int32Array;
  /** Links the nodes of each merged variable in a cycle. */
  readonly #nextMember: Int32Array;
  readonly #hashHeads: Int32Array;
  readonly #hashNext: Int32Array;
  readonly #hashes: Int32Array;
  readonly #comparisonMarks: Int32Array;
  #comparisonCount = 0;
  readonly #buckets: DegreeBuckets;
  readonly #order: Int32Array;
  #eliminatedCount = 0;
  #variableCount: number;

  constructor({ starts, indices }: Graph) {
    const size = (this.#variableCount = starts.length - 1);
    const createArray = (value: number): Int32Array => new Int32Array(size).fill(value);
    this.#lists = new Int32Array(2 * indices.length + size);
    this.#lists.set(indices);
    this.#listEnd = indices.length;
    this.#starts = starts.slice();
    this.#lengths = createArray(0);
    this.#elementCounts = createArray(0);
    this.#weights = createArray(1);
    this.#degrees = createArray(0);
    this.#pivotMarks = createArray(-1);
    this.#outsideWeights = createArray(0);
    this.#nextMember = createArray(0);
    this.#hashHeads = createArray(-1);
    this.#hashNext = createArray(0);
    this.#hashes = createArray(0);
    this.#comparisonMarks = createArray(0);
    this.#order = createArray(0);
    this.#buckets = new DegreeBuckets(size);
    // Nodes of very high degree would make the updates quadratic, so they are ordered last.
    const maxDegree = 16 + 10 * Math.sqrt(size);
    for (let i = size - 1; i >= 0; i--) {
      const degree = (this.#degrees[i] = this.#lengths[i] = starts[i + 1] - starts[i]);
      this.#nextMember[i] = i;
      if (degree <= maxDegree) this.#buckets.insert(i, degree);
      else [this.#weights[i], this.#order[--this.#variableCount]] = [0, i];
    }
  }

  eliminateAll(): Int32Array {
    while (this.#eliminatedCount < this.#variableCount) {
      const pivot = this.#buckets.popMinimum();
      this.#appendToOrder(pivot);
      this.#createElement(pivot);
      const start = this.#starts[pivot];
      const end = start + this.#lengths[pivot];
      for (let k = start; k < end; k++) this.#subtractFromElements(this.#lists[k], pivot);
      for (let k = start; k < end; k++) this.#updateVariable(this.#lists[k], pivot);
      for (let k = start; k < end; k++) this.#mergeDuplicates(this.#hashes[this.#lists[k]]);
      this.#finishElement(pivot);
    }
    return this.#order;
  }

  #appendToOrder(variable: number): void {
    let node = variable;
    do this.#order[this.#eliminatedCount++] = node = this.#nextMember[node];
    while (node !== variable);
    this.#weights[variable] = 0;
  }

  /** Replaces the pivot's list by the union of its variables and of its elements' variables, and absorbs the latter. */
  #createElement(pivot: number): void {
    if (this.#listEnd + this.#order.length > this.#lists.length) {
      const grown = new Int32Array(2 * this.#lists.length);
      grown.set(this.#lists);
      this.#lists = grown;
    }
    const newStart = this.#listEnd;
    const start = this.#starts[pivot];
    const elementEnd = start + this.#elementCounts[pivot];
    for (let k = start; k < elementEnd; k++) {
      const element = this.#lists[k];
      this.#addToElement(pivot, this.#starts[element], this.#starts[element] + this.#lengths[element]);
      this.#degrees[element] = 0;
    }
    this.#addToElement(pivot, elementEnd, start + this.#lengths[pivot]);
    this.#starts[pivot] = newStart;
    this.#lengths[pivot] = this.#listEnd - newStart;
  }

  #addToElement(pivot: number, start: number, end: number): void {
    const lists = this.#lists;
    for (let k = start; k < end; k++) {
      const variable = lists[k];
      if (this.#weights[variable] === 0 || this.#pivotMarks[variable] === pivot) continue;
      this.#pivotMarks[variable] = pivot;
      this.#buckets.remove(variable, this.#degrees[variable]);
      lists[this.#listEnd++] = variable;
    }
  }

  #subtractFromElements(variable: number, pivot: number): void {
    for (let k = this.#starts[variable], end = k + this.#elementCounts[variable]; k < end; k++) {
      const element = this.#lists[k];
      if (this.#pivotMarks[element] !== pivot) this.#outsideWeights[element] = this.#degrees[element];
      this.#pivotMarks[element] = pivot;
      this.#outsideWeights[element] -= this.#weights[variable];
    }
  }

  /** Prunes a neighbor's list, bounds its degree outside the pivot's element, and hashes the list. */
  #updateVariable(variable: number, pivot: number): void {
    const lists = this.#lists;
    const start = this.#starts[variable];
    let end = start;
    let degree = 0;
    let hash = 0;
    let k = start;
    for (const elementEnd = start + this.#elementCounts[variable]; k < elementEnd; k++) {
      if (this.#outsideWeights[lists[k]] <= 0) continue;
      degree += this.#outsideWeights[lists[k]];
      hash += lists[end++] = lists[k];
    }
    const firstVariable = end;
    for (const listEnd = start + this.#lengths[variable]; k < listEnd; k++) {
      if (this.#weights[lists[k]] === 0 || this.#pivotMarks[lists[k]] === pivot) continue;
      degree += this.#weights[lists[k]];
      hash += lists[end++] = lists[k];
    }
    if (degree === 0) return this.#appendToOrder(variable);
    // At least one entry was pruned, the pivot or an absorbed element, so the new element fits.
    lists[end] = lists[firstVariable];
    lists[firstVariable] = pivot;
    this.#elementCounts[variable] = firstVariable - start + 1;
    this.#lengths[variable] = end - start + 1;
    this.#degrees[variable] = Math.min(this.#degrees[variable], degree);
    hash = this.#hashes[variable] = hash % this.#order.length;
    this.#hashNext[variable] = this.#hashHeads[hash];
    this.#hashHeads[hash] = variable;
  }

  /** Merges the variables with this hash whose lists are equal, and empties the hash bucket. */
  #mergeDuplicates(hash: number): void {
    const [lists, starts, lengths, weights] = [this.#lists, this.#starts, this.#lengths, this.#weights];
    const [marks, next, members] = [this.#comparisonMarks, this.#hashNext, this.#nextMember];
    for (let i = this.#hashHeads[hash]; i >= 0 && next[i] >= 0; i = next[i]) {
      if (weights[i] === 0) continue;
      const mark = ++this.#comparisonCount;
      for (let k = 0; k < lengths[i]; k++) marks[lists[starts[i] + k]] = mark;
      for (let j = next[i]; j >= 0; j = next[j]) {
        let isEqual = weights[j] > 0 && lengths[j] === lengths[i];
        for (let k = 0; isEqual && k < lengths[j]; k++) isEqual = marks[lists[starts[j] + k]] === mark;
        if (!isEqual) continue;
        weights[i] += weights[j];
        weights[j] = 0;
        [members[i], members[j]] = [members[j], members[i]];
      }
    }
    this.#hashHeads[hash] = -1;
  }

  /** Removes merged variables from the pivot's element, and returns the others to the buckets. */
  #finishElement(pivot: number): void {
    const lists = this.#lists;
    const start = this.#starts[pivot];
    let end = start;
    let totalWeight = 0;
    for (let k = start; k < this.#listEnd; k++) {
      if (this.#weights[lists[k]] > 0) totalWeight += this.#weights[(lists[end++] = lists[k])];
    }
    const remainingCount = this.#variableCount - this.#eliminatedCount;
    for (let k = start; k < end; k++) {
      const variable = lists[k];
      const degree = Math.min(this.#degrees[variable] + totalWeight, remainingCount) - this.#weights[variable];
      this.#buckets.insert(variable, (this.#degrees[variable] = degree));
    }
    this.#degrees[pivot] = totalWeight;
    this.#lengths[pivot] = end - start;
    this.#listEnd = end;
  }
}
