import { quantise } from './quantise';

/** A stored vector must fit its database column. */
const MAX_DIMENSIONS = 4096;

/** Returns the vector as it is stored, with a byte for each dimension. Only its direction is kept. */
export function toStoredVector(vector: Float32Array): Int8Array {
  if (vector.length > MAX_DIMENSIONS)
    throw new Error(
      `The model's vectors have ${vector.length} dimensions, and the limit is ${MAX_DIMENSIONS}.`,
    );
  const stored = new Int8Array(vector.length);
  quantise(vector, 127, stored);
  return stored;
}

export function toUnitVector(vector: Float32Array | Int8Array): Float32Array {
  const length = lengthOf(vector) || 1;
  return Float32Array.from(vector, (value) => value / length);
}

export function lengthOf(vector: Float32Array | Int8Array): number {
  let sum = 0;
  for (let index = 0; index < vector.length; index++) sum += (vector[index] as number) ** 2;
  return Math.sqrt(sum);
}

/** The dot product of a vector with the one that starts at `offset` in `stored`. */
export function dot(vector: Float32Array, stored: Int8Array, offset: number): number {
  let sum = 0;
  for (let index = 0; index < vector.length; index++)
    sum += (vector[index] as number) * (stored[offset + index] as number);
  return sum;
}
