import type { SkuId } from '@huojia/contracts';
import { Database } from '@huojia/platform/mysql';
import { Injectable } from '@nestjs/common';
import { In, MoreThan } from 'typeorm';
import { SkuEmbeddingEntity } from './sku-embedding.entity';

const ROWS_PER_PAGE = 2000;

export type SkuEmbedding = Omit<SkuEmbeddingEntity, 'modelId' | 'version'>;

/** SQL returns a boolean as 0 or 1. */
type ChangedRow = Pick<SkuEmbeddingEntity, 'skuId' | 'spuId' | 'embedding' | 'version'> & {
  isOnSale: number;
};

@Injectable()
export class SkuEmbeddingRepository {
  constructor(private readonly database: Database) {}

  async findBySkuIds(modelId: string, skuIds: readonly SkuId[]): Promise<SkuEmbedding[]> {
    return this.database.repository(SkuEmbeddingEntity).find({ where: { modelId, skuId: In(skuIds) } });
  }

  /** Returns one vector for each of the texts that some SKU has had embedded. */
  async findByTextHashes(modelId: string, textHashes: readonly string[]): Promise<Map<string, Buffer>> {
    if (textHashes.length === 0) return new Map();
    // The inner query reads only the index, however many variants share a text.
    const rows = await this.database.rows<Pick<SkuEmbedding, 'textHash' | 'embedding'>>(
      `SELECT text_hash AS textHash, embedding FROM sku_embedding JOIN (
         SELECT model_id, MIN(sku_id) AS sku_id FROM sku_embedding WHERE model_id = ? AND text_hash IN (?)
         GROUP BY model_id, text_hash
       ) AS first_of_text USING (model_id, sku_id)`,
      [modelId, textHashes],
    );
    return new Map(rows.map(({ textHash, embedding }) => [textHash, embedding]));
  }

  /** Returns the next page of the rows that were written after a version. */
  findChanged(modelId: string, afterVersion: number): Promise<ChangedRow[]> {
    return this.database.rows<ChangedRow>(
      `SELECT sku_id AS skuId, spu_id AS spuId, is_on_sale AS isOnSale, embedding, version FROM sku_embedding
       WHERE model_id = ? AND version > ? ORDER BY version LIMIT ${ROWS_PER_PAGE}`,
      [modelId, afterVersion],
    );
  }

  async countChanged(modelId: string, afterVersion: number): Promise<number> {
    return this.database
      .repository(SkuEmbeddingEntity)
      .count({ where: { modelId, version: MoreThan(afterVersion) } });
  }

  async save(modelId: string, rows: readonly SkuEmbedding[]): Promise<void> {
    if (rows.length === 0) return;
    await this.database.transaction(async (sql) => {
      // The model's row stays locked until the commit, so versions become visible in order. They follow the clock, so
      // that they still grow after the database is restored from a backup.
      const { insertId: last } = await sql.execute(
        `UPDATE embedding_model
         SET version = LAST_INSERT_ID(GREATEST(version, CAST(UNIX_TIMESTAMP(NOW(6)) * 1000000 AS SIGNED)) + ?)
         WHERE id = ?`,
        [rows.length, modelId],
      );
      const values = rows.map(({ skuId, spuId, textHash, isOnSale, embedding }, index) => {
        return [modelId, skuId, spuId, textHash, isOnSale, embedding, last - index];
      });
      await sql.execute(
        `REPLACE INTO sku_embedding (model_id, sku_id, spu_id, text_hash, is_on_sale, embedding, version) VALUES ?`,
        [values],
      );
    });
  }

  /** Deletes a page of a model's rows, and returns whether there were any. */
  async deletePage(modelId: string): Promise<boolean> {
    const statement = `DELETE FROM sku_embedding WHERE model_id = ? LIMIT ${ROWS_PER_PAGE}`;
    return (await this.database.execute(statement, [modelId])).affectedRows > 0;
  }
}
