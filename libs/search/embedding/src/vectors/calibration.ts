import { maxBy, mean } from 'es-toolkit';
import { dot, lengthOf, toStoredVector, toUnitVector } from './vector';

/** A text's vector, made ready to be compared with those of goods. */
export interface QueryVector {
  direction: Float32Array;
  /** Turns the dot product of `direction` and a unit vector into a similarity. */
  toSimilarity: (product: number) => number;
}

interface Sample {
  vectors: readonly Int8Array[];
  lengths: number[];
  /** The mean. It holds what all short texts share, which would favour the goods with the vaguest titles. */
  centre: Float32Array;
  /** The direction of the centre, which shows whether a text is in this sample's language. */
  axis: Int8Array;
}

/**
 * Gives similarity a zero and a unit that hold for any model. A cosine has neither: unrelated texts score 0.1 with one
 * model and 0.7 with another. Here a similarity is a z-score: the standard deviations by which goods are nearer to the
 * query than a sample of everyday product names is.
 */
export class Calibration {
  /** The mean of all the samples. */
  readonly centre: Float32Array;
  private readonly samples: Sample[];

  /** @param samples one for each language, since to a model all names in a language that it does not know look alike */
  constructor(samples: readonly (readonly Int8Array[])[]) {
    this.samples = samples.map((vectors) => {
      const centre = meanOf(vectors.map(toUnitVector));
      return { vectors, lengths: vectors.map(lengthOf), centre, axis: toStoredVector(centre) };
    });
    this.centre = meanOf(this.samples.map(({ centre }) => centre));
  }

  toQuery(vector: Float32Array | Int8Array): QueryVector {
    if (vector.length !== this.centre.length)
      throw new Error(`The model now returns ${vector.length} dimensions, and not ${this.centre.length}.`);
    const unit = toUnitVector(vector);
    const nearest = maxBy(this.samples, ({ axis }) => dot(unit, axis, 0) / lengthOf(axis));
    const { vectors, lengths, centre } = nearest as Sample;
    const direction = unit.map((value, index) => value - (centre[index] ?? 0));
    const products = vectors.map((each, index) => dot(direction, each, 0) / (lengths[index] || 1));
    const average = mean(products);
    const deviation = Math.sqrt(mean(products.map((product) => (product - average) ** 2))) || 1;
    return { direction, toSimilarity: (product) => (product - average) / deviation };
  }
}

function meanOf(vectors: readonly Float32Array[]): Float32Array {
  return Float32Array.from(vectors[0] ?? [], (_, index) => mean(vectors.map((vector) => vector[index] ?? 0)));
}
