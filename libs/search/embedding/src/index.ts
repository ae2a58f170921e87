/** Sentence embeddings: getting and running a model, and finding the nearest of its vectors. */
export { digestOf, type Embedder, type ModelChoice } from './embedder';
export { LocalEmbedder } from './local-embedder';
export { DEFAULT_MODEL, PINNED_MODELS } from './models/pinned-models';
export { ServerEmbedder } from './server-embedder';
export { Calibration, type QueryVector } from './vectors/calibration';
export { toStoredVector } from './vectors/vector';
export { VectorIndex, type Neighbour } from './vectors/vector-index';
