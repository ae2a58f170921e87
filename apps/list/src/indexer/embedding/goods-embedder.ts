import type { SkuId } from '@huojia/contracts';
import { ProductClient } from '@huojia/platform/clients';
import { digestOf, toStoredVector, type Embedder } from '@huojia/search/embedding';
import { goodsTextToEmbed } from '@huojia/search/text';
import { Injectable } from '@nestjs/common';
import { chunk, keyBy, uniqBy } from 'es-toolkit';
import { Counter } from 'prom-client';
import { EmbedderFactory } from '../../embeddings/embedder-factory';
import { SkuEmbeddingRepository, type SkuEmbedding } from '../../embeddings/sku-embedding.repository';
import { toUnsigned } from '../../embeddings/vector-bytes';
import { searchableTextOf } from '../../engine/indexed-goods';

/** Shutdown waits for one task, and a busy machine gives the background thread little time. */
const TEXTS_PER_TASK = 10;

const embeddedTexts = new Counter({
  name: 'huojia_embedded_texts_total',
  help: 'Texts of goods that were sent to the embedding model',
});

interface SkuText {
  skuId: SkuId;
  spuId: number;
  text: string;
  textHash: string;
}

/** Brings the stored vectors of some SKUs up to date with the catalogue. It runs the model only on new texts. */
@Injectable()
export class GoodsEmbedder {
  constructor(
    private readonly catalogue: ProductClient,
    private readonly embeddings: SkuEmbeddingRepository,
    private readonly embedders: EmbedderFactory,
  ) {}

  /** Idempotent. */
  async embedSkus(embedder: Embedder, skuIds: readonly SkuId[], signal: AbortSignal): Promise<void> {
    const [onSale, stored] = await Promise.all([
      this.readTexts(skuIds),
      this.embeddings.findBySkuIds(embedder.id, skuIds),
    ]);
    const storedById = keyBy(stored, ({ skuId }) => skuId);
    const changed = onSale.filter(({ skuId, spuId, textHash }) => {
      const old = storedById[skuId];
      return !old?.isOnSale || old.spuId !== spuId || old.textHash !== textHash;
    });
    const idsOnSale = new Set(onSale.map(({ skuId }) => skuId));
    const withdrawn = stored.filter(({ skuId, isOnSale }) => isOnSale && !idsOnSale.has(skuId));

    const vectors = await this.getVectors(embedder, changed, signal);
    await this.embeddings.save(embedder.id, [
      ...changed.map((sku): SkuEmbedding => ({
        ...sku,
        isOnSale: true,
        embedding: vectors.get(sku.textHash) as Buffer,
      })),
      ...withdrawn.map((row) => ({ ...row, isOnSale: false })),
    ]);
  }

  private async readTexts(skuIds: readonly SkuId[]): Promise<SkuText[]> {
    return (await this.catalogue.snapshots(skuIds)).flatMap(({ id: skuId, goods }) => {
      if (!goods) return [];
      const text = this.embedders.configured.goodsPrefix + goodsTextToEmbed(searchableTextOf(goods));
      return { skuId, spuId: goods.spuId, text, textHash: digestOf(text) };
    });
  }

  private async getVectors(
    embedder: Embedder,
    skus: readonly SkuText[],
    signal: AbortSignal,
  ): Promise<Map<string, Buffer>> {
    const distinct = uniqBy(skus, ({ textHash }) => textHash);
    const vectors = await this.embeddings.findByTextHashes(
      embedder.id,
      distinct.map(({ textHash }) => textHash),
    );
    const missing = distinct.filter(({ textHash }) => !vectors.has(textHash));
    for (const batch of chunk(missing, TEXTS_PER_TASK)) {
      signal.throwIfAborted();
      const embedded = await embedder.embed(
        batch.map(({ text }) => text),
        signal,
      );
      embeddedTexts.inc(batch.length);
      for (const [index, { textHash }] of batch.entries())
        vectors.set(textHash, toUnsigned(toStoredVector(embedded[index] as Float32Array)));
    }
    return vectors;
  }
}
