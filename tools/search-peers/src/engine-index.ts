import type { estypes } from '@elastic/elasticsearch';
import type { JsonClient } from './json-client';
import { toWords, type Changes, type PeerGoods, type PeerIndex } from './peer';

/** A peer's index on the shop's own engine. Each document also gets its title's words, as `words`. */
export class EngineIndex implements PeerIndex {
  constructor(
    private readonly engine: JsonClient,
    private readonly name: string,
    private readonly toDocument: (goods: PeerGoods) => object,
    private readonly definition: Omit<estypes.IndicesCreateRequest, 'index'>,
  ) {}

  async reset(): Promise<void> {
    await this.engine.send('DELETE', `/${this.name}?ignore_unavailable=true`);
    await this.engine.send('PUT', `/${this.name}`, this.definition);
  }

  async write({ added, updated }: Changes): Promise<void> {
    const { errors, items } = await this.engine.sendLines<estypes.BulkResponse>(`/${this.name}/_bulk`, [
      ...added.flatMap((goods) => [
        { index: { _id: String(goods.id) } },
        { ...this.toDocument(goods), words: toWords(goods.title) },
      ]),
      ...updated.flatMap(({ id, ...fields }) => [
        { update: { _id: String(id), retry_on_conflict: 3 } },
        { doc: { ...fields, words: fields.title && toWords(fields.title) } },
      ]),
    ]);
    if (errors) throw new Error(JSON.stringify(items.find((item) => (item.index ?? item.update)?.error)));
  }

  async settle(): Promise<void> {
    await this.engine.send('POST', `/${this.name}/_refresh`);
  }
}
