import { Database } from '@huojia/platform/mysql';
import type { Embedder, ModelChoice } from '@huojia/search/embedding';
import { Injectable } from '@nestjs/common';
import { EmbeddingModelEntity } from './embedding-model.entity';
import { toSigned, toUnsigned } from './vector-bytes';

export type EmbeddingModel = Omit<EmbeddingModelEntity, 'choice' | 'samples'> & {
  choice: ModelChoice;
};

@Injectable()
export class EmbeddingModelRepository {
  constructor(private readonly database: Database) {}

  async findAll(): Promise<EmbeddingModel[]> {
    const select = { id: true, choice: true, digest: true, isQueued: true, isInService: true, version: true };
    const rows = await this.database.repository(EmbeddingModelEntity).find({ select });
    return rows.map(({ choice, ...row }) => ({ ...row, choice: JSON.parse(choice) as ModelChoice }));
  }

  async getSamples(id: string): Promise<Int8Array[][]> {
    const [model] = await this.database.repository(EmbeddingModelEntity).find({ where: { id } });
    if (!model) throw new Error('The model has been replaced.');
    const samples = JSON.parse(model.samples) as string[][];
    return samples.map((vectors) => vectors.map((vector) => toSigned(Buffer.from(vector, 'base64'))));
  }

  async create(
    { id, digest }: Embedder,
    choice: ModelChoice,
    samples: readonly Int8Array[][],
  ): Promise<void> {
    const encoded = samples.map((vectors) => vectors.map((vector) => toUnsigned(vector).toString('base64')));
    await this.database.insert(EmbeddingModelEntity, [
      { id, digest: digest ?? null, choice: JSON.stringify(choice), samples: JSON.stringify(encoded) },
    ]);
  }

  /** Makes this the model that the queue is worked for. From then on, every write to the index queues its SKUs. */
  async makeTarget(id: string, choice: ModelChoice): Promise<void> {
    await this.database.transaction(async (sql) => {
      await sql.execute('UPDATE index_state SET embedding_model = ?', [id]);
      await sql.execute('UPDATE embedding_model SET is_queued = 0 WHERE id <> ?', [id]);
      // The same model may have moved to another folder.
      await sql.execute('UPDATE embedding_model SET choice = ? WHERE id = ?', [JSON.stringify(choice), id]);
    });
  }

  async markQueued(id: string): Promise<void> {
    await this.database.repository(EmbeddingModelEntity).update({ id }, { isQueued: true });
  }

  async putInService(id: string): Promise<void> {
    await this.database.execute('UPDATE embedding_model SET is_in_service = (id = ?)', [id]);
  }

  async delete(id: string): Promise<void> {
    await this.database.repository(EmbeddingModelEntity).delete({ id });
  }

  async saveError(message: string | null): Promise<void> {
    await this.database.execute('UPDATE index_state SET embedding_error = ?', [message]);
  }
}
