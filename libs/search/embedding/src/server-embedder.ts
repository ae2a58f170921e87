import { chunk, sortBy } from 'es-toolkit';
import { setTimeout as sleep } from 'node:timers/promises';
import { request } from 'undici';
import { z } from 'zod';
import { digestOf, type Embedder, type ModelChoice } from './embedder';

/** Some providers take no more than this in one request. */
const MAX_TEXTS_PER_REQUEST = 10;
const TIMEOUT_MS = 30_000;
const REFUSED_INPUT_STATUSES = [400, 413, 422];
const RATE_LIMITED = 429;
/** Together these outlast a limit on the requests in one minute. */
const RATE_LIMIT_PAUSES_MS = [500, 2000, 8000, 20_000, 40_000];
const HARMLESS_TEXT = 'test';

const EmbeddingsResponse = z.object({
  data: z.array(z.object({ index: z.int(), embedding: z.array(z.number()).min(1) })),
});

class StatusError extends Error {
  constructor(readonly status: number) {
    // The body is not repeated, because some servers quote the API key in it.
    super(`The embeddings server responded with HTTP ${status}.`);
  }
}

export interface ServerOptions {
  apiKey?: string;
  /** Background work waits out a rate limit. A search cannot. */
  isBackground: boolean;
  signal: AbortSignal;
}

/** Calls the `/embeddings` route of an OpenAI-compatible server. */
export class ServerEmbedder implements Embedder {
  private dimensions?: number;

  private constructor(
    private readonly url: string,
    private readonly choice: ModelChoice,
    private readonly options: ServerOptions,
  ) {}

  static async open(
    choice: ModelChoice & { serverUrl: string },
    options: ServerOptions,
  ): Promise<ServerEmbedder> {
    const embedder = new ServerEmbedder(
      `${choice.serverUrl.replace(/\/(embeddings\/?)?$/, '')}/embeddings`,
      choice,
      options,
    );
    const [vector] = await embedder.send([HARMLESS_TEXT], options.signal);
    embedder.dimensions = vector?.length;
    return embedder;
  }

  /** Some servers ignore the model's name, so the URL and the vectors' length identify the model too. */
  get id(): string {
    const { model, queryPrefix, goodsPrefix } = this.choice;
    return digestOf(this.url, model, this.dimensions, queryPrefix, goodsPrefix);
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
      if (!(error instanceof StatusError && REFUSED_INPUT_STATUSES.includes(error.status))) throw error;
    }
    // Some servers give the same status for an unpaid bill, and then they refuse a harmless text too.
    await this.send([HARMLESS_TEXT], signal);
    if (texts.length === 1) return [new Float32Array()];
    const vectors: Float32Array[] = [];
    for (const text of texts) vectors.push(...(await this.embedBatch([text], signal)));
    return vectors;
  }

  private async send(texts: string[], signal?: AbortSignal): Promise<Float32Array[]> {
    for (const pauseMs of this.options.isBackground ? RATE_LIMIT_PAUSES_MS : []) {
      try {
        return await this.sendOnce(texts, signal);
      } catch (error) {
        if (!(error instanceof StatusError && error.status === RATE_LIMITED)) throw error;
      }
      await sleep(pauseMs, undefined, { signal });
    }
    return this.sendOnce(texts, signal);
  }

  private async sendOnce(input: string[], signal?: AbortSignal): Promise<Float32Array[]> {
    const { apiKey } = this.options;
    const { statusCode, body } = await request(this.url, {
      method: 'POST',
      headers: { 'content-type': 'application/json', ...(apiKey && { authorization: `Bearer ${apiKey}` }) },
      body: JSON.stringify({ model: this.choice.model, input, encoding_format: 'float' }),
      headersTimeout: TIMEOUT_MS,
      bodyTimeout: TIMEOUT_MS,
      signal,
    });
    if (statusCode !== 200) {
      await body.dump();
      throw new StatusError(statusCode);
    }
    const { data } = EmbeddingsResponse.safeParse(await body.json()).data ?? {};
    if (data?.length !== input.length)
      throw new Error('The embeddings server did not return a vector for each text.');
    if (data.some(({ embedding }) => embedding.length !== (this.dimensions ?? embedding.length)))
      throw new Error('The embeddings server has changed the length of its vectors.');
    return sortBy(data, ['index']).map(({ embedding }) => Float32Array.from(embedding));
  }
}
