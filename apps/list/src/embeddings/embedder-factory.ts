import { SETTINGS } from '@huojia/platform/runtime';
import { LocalEmbedder, ServerEmbedder, type Embedder, type ModelChoice } from '@huojia/search/embedding';
import { Inject, Injectable } from '@nestjs/common';
import type { Settings } from '../settings';

/** The injection token of the path of the compiled worker thread. */
export const EMBEDDING_THREAD = Symbol('script of the embedding thread');

@Injectable()
export class EmbedderFactory {
  constructor(
    @Inject(SETTINGS) private readonly settings: Settings,
    @Inject(EMBEDDING_THREAD) private readonly threadScript: string,
  ) {}

  /** The model that the settings name. The one in service differs until the goods have been embedded with this one. */
  get configured(): ModelChoice {
    const { settings } = this;
    return {
      model: settings.EMBEDDING_MODEL,
      serverUrl: settings.EMBEDDING_URL,
      queryPrefix: settings.EMBEDDING_QUERY_PREFIX,
      goodsPrefix: settings.EMBEDDING_GOODS_PREFIX,
    };
  }

  /** Queries and goods get a thread each, so that a shopper never waits behind an import. It may download the model. */
  async open(
    { choice, digest }: { choice: ModelChoice; digest?: string | null },
    use: 'queries' | 'goods',
    signal: AbortSignal,
  ): Promise<Embedder> {
    const { EMBEDDING_URL, EMBEDDING_API_KEY, MODEL_CACHE: cacheFolder, HF_ENDPOINT: hubUrl } = this.settings;
    const { threadScript } = this;
    const { serverUrl } = choice;
    const isBackground = use === 'goods';
    if (!serverUrl)
      return LocalEmbedder.open(choice, {
        cacheFolder,
        hubUrl,
        digest: digest ?? undefined,
        threadScript,
        isBackground,
        signal,
      });
    // The key belongs to the server in the settings, and must not go to the one before it.
    const apiKey = serverUrl === EMBEDDING_URL ? EMBEDDING_API_KEY : undefined;
    return ServerEmbedder.open({ ...choice, serverUrl }, { apiKey, isBackground, signal });
  }
}
