import type { SkuId } from '@huojia/contracts';
import {
  callWithDeadline,
  ignoreOutage,
  millisecondsLeft,
  runInBackground,
  withTimeout,
} from '@huojia/platform/runtime';
import {
  VectorIndex,
  type Calibration,
  type Embedder,
  type Neighbour,
  type QueryVector,
} from '@huojia/search/embedding';
import { circuitBreaker, CircuitState, ConsecutiveBreaker, handleAll } from 'cockatiel';
import { LRUCache } from 'lru-cache';
import { Counter } from 'prom-client';
import type { EmbeddingModel } from '../../embeddings/embedding-model.repository';

/** A search waits this long for its keyword's vector, and then goes on without it. */
const QUERY_TIMEOUT_MS = 400;
/** After this many failures in a row, searches stop waiting for the embedder for a while. */
const FAILURES_TO_OPEN = 3;
const OPEN_MS = 5000;
const CACHED_QUERIES = 2000;

const keywordEmbeddings = new Counter({
  name: 'huojia_keyword_embeddings_total',
  help: 'Keywords whose vector was cached, was embedded, or failed, which leaves their search lexical',
  labelNames: ['outcome'],
});

/** How similar the goods are to one keyword, or to one SKU. */
export interface Similarities {
  /** Returns undefined for goods that have not been embedded yet. */
  of: (skuId: SkuId) => number | undefined;
  findNearest: () => Promise<Neighbour[]>;
}

/** The model in service as one instance holds it: the vectors of the goods on sale, and an embedder for keywords. */
export class LoadedModel {
  readonly vectors: VectorIndex;
  /** The version of the last row that was read into `vectors`. */
  loadedUpTo = 0;
  private readonly queries = new LRUCache<string, QueryVector>({ max: CACHED_QUERIES });
  private readonly inFlight = new Map<string, Promise<QueryVector | undefined>>();
  private readonly breaker = circuitBreaker(handleAll, {
    halfOpenAfter: OPEN_MS,
    breaker: new ConsecutiveBreaker(FAILURES_TO_OPEN),
  });
  private lastFailure?: Error;

  constructor(
    readonly model: EmbeddingModel,
    private readonly embedder: Embedder,
    private readonly calibration: Calibration,
    private readonly cachesQueries: boolean,
  ) {
    this.vectors = new VectorIndex(calibration.centre);
  }

  /** Why keywords are not being embedded, if they are not. */
  get problem(): string | undefined {
    if (this.breaker.state === CircuitState.Closed) return undefined;
    const { cause, message } = this.lastFailure ?? {};
    return `Keywords cannot be embedded: ${cause instanceof Error ? cause.message : String(message)}`;
  }

  /** Returns undefined if the embedder is slow, overloaded or down. */
  async compareWithText(text: string): Promise<Similarities | undefined> {
    const cached = this.queries.get(text);
    // A search does not wait for the call that finds out whether the embedder has recovered.
    const query = cached ?? (this.problem ? undefined : await this.waitForVector(text));
    keywordEmbeddings.inc({ outcome: cached ? 'cached' : query ? 'embedded' : 'failed' });
    if (query && this.cachesQueries) this.queries.set(text, query);
    return query && this.similaritiesTo(query);
  }

  /** The nearest goods leave out the SKU's own product. Returns undefined if the SKU has not been embedded yet. */
  compareWithSku(skuId: SkuId, spuId: number): Similarities | undefined {
    const vector = this.vectors.vectorOf(skuId);
    return vector && this.similaritiesTo(this.calibration.toQuery(vector), spuId);
  }

  /** Tries the embedder again, if it has failed and has had time to recover. */
  async probe(): Promise<void> {
    if (this.problem) await this.embed('test');
  }

  close(): Promise<void> {
    return this.embedder.close();
  }

  /** The searches of one InstantSearch batch share a call. Each keeps most of its own time for the engine. */
  private waitForVector(text: string): Promise<QueryVector | undefined> {
    const call =
      this.inFlight.get(text) ??
      runInBackground(() => this.embed(text)).finally(() => this.inFlight.delete(text));
    this.inFlight.set(text, call);
    return withTimeout('the embedder', () => call, millisecondsLeft() / 3).catch(ignoreOutage);
  }

  private embed(text: string): Promise<QueryVector | undefined> {
    const call = async (signal: AbortSignal): Promise<QueryVector | undefined> => {
      const [vector] = await this.embedder.embed([this.model.choice.queryPrefix + text], signal);
      // A server that refuses one keyword is not down.
      return vector?.length ? this.calibration.toQuery(vector) : undefined;
    };
    const callInTime = (): Promise<QueryVector | undefined> =>
      callWithDeadline('the embedder', call, QUERY_TIMEOUT_MS).catch((error: unknown) => {
        throw (this.lastFailure = error as Error);
      });
    return this.breaker.execute(callInTime).catch(() => undefined);
  }

  private similaritiesTo(query: QueryVector, exceptSpuId?: number): Similarities {
    return {
      of: (skuId) => this.vectors.similarityOf(query, skuId),
      findNearest: () => this.vectors.findNearest(query, exceptSpuId),
    };
  }
}
