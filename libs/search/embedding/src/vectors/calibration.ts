import { mean } from 'es-toolkit';
import { dot, lengthOf, toUnitVector } from './vector';

/** A text's vector, made ready to be compared with those of goods. */
export interface QueryVector {
  direction: Float32Array;
  /** Turns the dot product of `direction` and a unit vector into a similarity. */
  toSimilarity: (product: number) => number;
}

/**
 * Gives similarity a zero and a unit that hold for any model. A cosine has neither: unrelated texts score 0.1 with one
 * model and 0.7 with another. Here a similarity is a z-score: the standard deviations by which goods are nearer to the
 * query than a sample of everyday product names is.
 */
export class Calibration {
  /** The mean of the sample. It holds what all short texts share, which would favour the goods with the vaguest titles. */
  readonly centre: Float32Array;
  private readonly lengths: number[];

  constructor(private readonly sample: readonly Int8Array[]) {
    const units = sample.map(toUnitVector);
    this.lengths = sample.map(lengthOf);
    this.centre = Float32Array.from(sample[0] ?? [], (_, index) =>
      mean(units.map((unit) => unit[index] ?? 0)),
    );
  }

  toQuery(vector: Float32Array | Int8Array): QueryVector {
    if (vector.length !== this.centre.length)
      throw new Error(`The model now returns ${vector.length} dimensions, and not ${this.centre.length}.`);
    const direction = toUnitVector(vector).map((value, index) => value - (this.centre[index] ?? 0));
    const products = this.sample.map((each, index) => dot(direction, each, 0) / (this.lengths[index] || 1));
    const average = mean(products);
    const deviation = Math.sqrt(mean(products.map((product) => (product - average) ** 2))) || 1;
    return { direction, toSimilarity: (product) => (product - average) / deviation };
  }
}
