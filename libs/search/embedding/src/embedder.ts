import { hash } from 'node:crypto';

/** All that decides a model's vectors. It holds no secret, so it can be stored. */
export interface ModelChoice {
  /** The name of a pinned model, the path of a folder or, with `serverUrl`, the server's name for the model. */
  model: string;
  /** The base URL of an OpenAI-compatible API. */
  serverUrl?: string;
  /** Some models were trained with a marker before each text, such as `query: `. */
  queryPrefix: string;
  goodsPrefix: string;
}

/** Turns texts into vectors. */
export interface Embedder {
  /** Vectors can be compared only if their embedders have the same id. */
  readonly id: string;
  /** For a local model, the digest of its files. */
  readonly digest?: string;
  /** Returns a vector for each text, or an empty one if a server refuses the text. The caller adds the model's prefix. */
  embed(texts: readonly string[], signal?: AbortSignal): Promise<Float32Array[]>;
  close(): Promise<void>;
}

export function digestOf(...values: unknown[]): string {
  return hash('sha256', JSON.stringify(values)).slice(0, 32);
}
