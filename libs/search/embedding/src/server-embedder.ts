import { chunk, sortBy } from 'es-toolkit';
import { request } from 'undici';
import { z } from 'zod';
import { digestOf, type Embedder, type ModelChoice } from './embedder';

/** Some providers take no more than this in one request. */
const MAX_TEXTS_PER_REQUEST = 10;
const TIMEOUT_MS = 30_000;
const REFUSED_INPUT_STATUSES = [400, 413, 422];

class RefusedInputError extends Error {}

const EmbeddingsResponse = z.object({
  data: z.array(z.object({ index: z.int(), embedding: z.array(z.number()).min(1) })),
});

/** Calls the `/embeddings` route of an OpenAI-compatible server. */
export class ServerEmbedder implements Embedder {
  readonly id: string;
  private readonly url: string;

  constructor(
    private readonly choice: ModelChoice & { serverUrl: string },
    private readonly apiKey?: string,
  ) {
    // The id leaves out the URL, so that a server can move without the goods being embedded again.
    this.id = digestOf('server', choice.model, choice.queryPrefix, choice.goodsPrefix);
    this.url = `${choice.serverUrl.replace(/\/(embeddings\/?)?$/, '')}/embeddings`;
  }

  async embed(texts: readonly string[], signal?: AbortSignal): Promise<Float32Array[]> {
    const vectors: Float32Array[] = [];
    for (const batch of chunk(texts, MAX_TEXTS_PER_REQUEST))
      vectors.push(...(await this.embedBatch(batch, signal)));
    return vectors;
  }

  close(): Promise<void> {
    return Promise.resolve();
  }

  /** One text that the server refuses, as a content filter may, must not hold up all of the others. */
  private async embedBatch(texts: string[], signal?: AbortSignal): Promise<Float32Array[]> {
    try {
      return await this.send(texts, signal);
    } catch (error) {
      if (!(error instanceof RefusedInputError)) throw error;
    }
    // Some servers give the same status for an unpaid bill, and then they refuse a harmless text too.
    await this.send(['test'], signal);
    if (texts.length === 1) return [new Float32Array()];
    const vectors: Float32Array[] = [];
    for (const text of texts) vectors.push(...(await this.embedBatch([text], signal)));
    return vectors;
  }

  private async send(input: string[], signal?: AbortSignal): Promise<Float32Array[]> {
    const { statusCode, body } = await request(this.url, {
      method: 'POST',
      headers: {
        'content-type': 'application/json',
        ...(this.apiKey && { authorization: `Bearer ${this.apiKey}` }),
      },
      body: JSON.stringify({ model: this.choice.model, input, encoding_format: 'float' }),
      headersTimeout: TIMEOUT_MS,
      bodyTimeout: TIMEOUT_MS,
      signal,
    });
    if (statusCode !== 200) {
      // The body is not repeated, because some servers quote the API key in it.
      await body.dump();
      const message = `The embeddings server responded with HTTP ${statusCode}.`;
      throw REFUSED_INPUT_STATUSES.includes(statusCode) ? new RefusedInputError(message) : new Error(message);
    }
    const { data } = EmbeddingsResponse.safeParse(await body.json()).data ?? {};
    if (data?.length !== input.length)
      throw new Error('The embeddings server did not return a vector for each text.');
    return sortBy(data, ['index']).map(({ embedding }) => Float32Array.from(embedding));
  }
}
