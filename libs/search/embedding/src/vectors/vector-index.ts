import { setImmediate } from 'node:timers/promises';
import type { QueryVector } from './calibration';
import { dot, lengthOf } from './vector';

/** Memory grows by one block at a time, so no array is ever copied. A search yields to the event loop between blocks. */
const BLOCK_ROWS = 16_384;
/** The exact similarity is computed for at least this many vectors, and for this share of a large index. */
const MIN_SHORTLIST = 1000;
const SHORTLIST_SHARE = 0.005;

export interface Neighbour {
  id: number;
  /** The product that the SKU belongs to. */
  group: number;
  similarity: number;
}

interface Block {
  vectors: Int8Array;
  /** One bit for each dimension: whether the vector lies above the centre in it. */
  signs: Int32Array;
  lengths: Float32Array;
  /** 0 marks a free row. */
  ids: Float64Array;
  groups: Float64Array;
}

/**
 * Finds the nearest vectors in memory. It compares the signs of all vectors, at a thirtieth of the cost of a dot
 * product, and ranks a shortlist exactly. Unlike a graph such as HNSW, that needs no time to build at each start.
 */
export class VectorIndex {
  private readonly blocks: Block[] = [];
  private readonly rowsById = new Map<number, number>();
  private readonly freeRows: number[] = [];
  private readonly dimensions: number;
  private readonly signWords: number;

  constructor(private readonly centre: Float32Array) {
    this.dimensions = centre.length;
    this.signWords = Math.ceil(centre.length / 32);
  }

  get size(): number {
    return this.rowsById.size;
  }

  set(id: number, group: number, vector: Int8Array): void {
    const row = this.rowsById.get(id) ?? this.freeRows.pop() ?? this.rowsById.size;
    this.rowsById.set(id, row);
    const block = (this.blocks[Math.floor(row / BLOCK_ROWS)] ??= this.createBlock());
    const position = row % BLOCK_ROWS;
    const length = lengthOf(vector) || 1;
    block.vectors.set(vector, position * this.dimensions);
    const signs = this.signsOf((index) => (vector[index] ?? 0) / length - (this.centre[index] ?? 0));
    block.signs.set(signs, position * this.signWords);
    block.lengths[position] = length;
    block.ids[position] = id;
    block.groups[position] = group;
  }

  delete(id: number): void {
    const row = this.rowsById.get(id);
    if (row === undefined) return;
    this.rowsById.delete(id);
    this.freeRows.push(row);
    this.blockOf(row).ids[row % BLOCK_ROWS] = 0;
  }

  vectorOf(id: number): Int8Array | undefined {
    const row = this.rowsById.get(id);
    if (row === undefined) return undefined;
    const start = (row % BLOCK_ROWS) * this.dimensions;
    return this.blockOf(row).vectors.slice(start, start + this.dimensions);
  }

  similarityOf(query: QueryVector, id: number): number | undefined {
    const row = this.rowsById.get(id);
    return row === undefined ? undefined : this.neighbourAt(query, row).similarity;
  }

  /** Returns the shortlist, with the most similar first. A vector is missed only if its signs differ unusually much. */
  async findNearest(query: QueryVector, exceptGroup?: number): Promise<Neighbour[]> {
    const signs = this.signsOf((index) => query.direction[index] ?? 0);
    const rowCount = this.size + this.freeRows.length;
    const distances = new Uint16Array(rowCount);
    const counts = new Int32Array(this.dimensions + 2);
    for (let start = 0; start < rowCount; start += BLOCK_ROWS) {
      if (start > 0) await setImmediate();
      measureBlock(
        this.blockOf(start),
        signs,
        exceptGroup,
        distances.subarray(start, start + BLOCK_ROWS),
        counts,
      );
    }

    let room = Math.max(MIN_SHORTLIST, Math.ceil(SHORTLIST_SHARE * this.size));
    let furthest = 0;
    while (furthest < this.dimensions && room > (counts[furthest] as number))
      room -= counts[furthest++] as number;
    const nearest: Neighbour[] = [];
    for (let row = 0; row < rowCount; row++) {
      const distance = distances[row] as number;
      if (distance < furthest || (distance === furthest && room-- > 0))
        nearest.push(this.neighbourAt(query, row));
    }
    // A row may have been freed or reused while the search yielded.
    return nearest
      .filter(({ id, group }) => id !== 0 && group !== exceptGroup)
      .sort((a, b) => b.similarity - a.similarity || a.id - b.id);
  }

  private neighbourAt({ direction, toSimilarity }: QueryVector, row: number): Neighbour {
    const { vectors, lengths, ids, groups } = this.blockOf(row);
    const position = row % BLOCK_ROWS;
    const product = dot(direction, vectors, position * this.dimensions) / (lengths[position] as number);
    return {
      id: ids[position] as number,
      group: groups[position] as number,
      similarity: toSimilarity(product),
    };
  }

  private signsOf(valueAt: (index: number) => number): Int32Array {
    const signs = new Int32Array(this.signWords);
    for (let index = 0; index < this.dimensions; index++)
      if (valueAt(index) > 0) signs[index >> 5] = (signs[index >> 5] as number) | (1 << index);
    return signs;
  }

  private blockOf(row: number): Block {
    return this.blocks[Math.floor(row / BLOCK_ROWS)] as Block;
  }

  private createBlock(): Block {
    return {
      vectors: new Int8Array(BLOCK_ROWS * this.dimensions),
      signs: new Int32Array(BLOCK_ROWS * this.signWords),
      lengths: new Float32Array(BLOCK_ROWS),
      ids: new Float64Array(BLOCK_ROWS),
      groups: new Float64Array(BLOCK_ROWS),
    };
  }
}

/** Writes each row's Hamming distance and counts the rows at each distance. The rows to skip get the last count's. */
function measureBlock(
  { signs, ids, groups }: Block,
  wanted: Int32Array,
  exceptGroup: number | undefined,
  distances: Uint16Array,
  counts: Int32Array,
): void {
  const words = wanted.length;
  const skipped = exceptGroup ?? -1;
  for (let row = 0; row < distances.length; row++) {
    let distance = 0;
    for (let word = 0; word < words; word++)
      distance += countBits((signs[row * words + word] as number) ^ (wanted[word] as number));
    if (ids[row] === 0 || groups[row] === skipped) distance = counts.length - 1;
    distances[row] = distance;
    counts[distance] = (counts[distance] as number) + 1;
  }
}

function countBits(word: number): number {
  const pairs = word - ((word >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}
