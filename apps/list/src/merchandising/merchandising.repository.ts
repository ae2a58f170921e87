import type { SynonymGroup } from '@huojia/contracts';
import { Database, type Sql } from '@huojia/platform/mysql';
import { Injectable } from '@nestjs/common';
import { chunk } from 'es-toolkit';
import { In } from 'typeorm';
import { BannerEntity, CollectionEntity } from './collection.entity';
import { FacetSettingEntity } from './facet-setting.entity';
import { normalisedDigest, phraseDigest } from './normalised-digest';
import { RuleEntity } from './rule.entity';
import { SynonymEntity } from './synonym.entity';
import { TypeCorrectionEntity } from './type-correction.entity';
import {
  BlockedSuggestionEntity,
  DictionaryWordEntity,
  IgnoredNameEntity,
  StopWordEntity,
} from './word.entity';

const ENTITIES = {
  dictionary: DictionaryWordEntity,
  stopWords: StopWordEntity,
  blockedSuggestions: BlockedSuggestionEntity,
  ignoredNames: IgnoredNameEntity,
  typeCorrections: TypeCorrectionEntity,
  synonyms: SynonymEntity,
  rules: RuleEntity,
  collections: CollectionEntity,
  banners: BannerEntity,
  facetSettings: FacetSettingEntity,
};

export type ListName = keyof typeof ENTITIES;
export type WordListName = 'dictionary' | 'stopWords' | 'blockedSuggestions' | 'ignoredNames';
export type ListWithIds = 'synonyms' | 'rules' | 'collections' | 'banners';

const ROWS_PER_INSERT = 1000;

/** A name is switched off as a phrase, so each spacing of an English name is an entry of its own. */
const digestOf = (list: WordListName, word: string): string =>
  list === 'ignoredNames' ? phraseDigest(word) : normalisedDigest(word);

/**
 * Stores the merchant's lists. A stored digest comes from the tokeniser of the release that saved it, and may differ
 * from today's, so an entry is looked up by its text as well.
 */
@Injectable()
export class MerchandisingRepository {
  constructor(private readonly database: Database) {}

  count(list: ListName, sql: Sql): Promise<number> {
    return sql.repository<object>(ENTITIES[list]).count();
  }

  /** Reads raw rows, because building 100,000 entities would hold up searches. */
  async listWords(list: WordListName, sql: Sql = this.database): Promise<string[]> {
    const rows = await sql
      .repository(ENTITIES[list])
      .createQueryBuilder('entry')
      .select('entry.word', 'word')
      .orderBy('entry.word')
      .getRawMany<{ word: string }>();
    return rows.map(({ word }) => word);
  }

  /** Skips the words that the list already has in any spelling, and returns those that it added. */
  async addWords(list: WordListName, words: readonly string[], sql: Sql): Promise<string[]> {
    const byDigest = new Map(words.map((word) => [digestOf(list, word), word]));
    const existing = await sql
      .repository(ENTITIES[list])
      .findBy([{ digest: In([...byDigest.keys()]) }, { word: In(words) }]);
    for (const { digest, word } of existing) {
      byDigest.delete(digest);
      byDigest.delete(digestOf(list, word));
    }
    await sql.insert(
      ENTITIES[list],
      Array.from(byDigest, ([digest, word]) => ({ digest, word })),
    );
    return [...byDigest.values()];
  }

  /** Returns the word as it was stored, or undefined if the list does not have it. */
  async deleteWord(list: WordListName, word: string, sql: Sql): Promise<string | undefined> {
    const words = sql.repository(ENTITIES[list]);
    const stored =
      (await words.findOneBy({ word })) ?? (await words.findOneBy({ digest: digestOf(list, word) }));
    if (stored) await words.delete({ digest: stored.digest });
    return stored?.word;
  }

  /** Reads raw rows, as `listWords` does. */
  listTypeCorrections(sql: Sql = this.database): Promise<TypeCorrectionEntity[]> {
    return sql.rows('SELECT spu_id AS spuId, type_id AS typeId FROM type_correction ORDER BY spu_id');
  }

  /** Returns false if the product already has this correction. */
  async saveTypeCorrection(correction: TypeCorrectionEntity, sql: Sql): Promise<boolean> {
    const corrections = sql.repository(TypeCorrectionEntity);
    if (await corrections.existsBy(correction)) return false;
    await corrections.upsert(correction, ['spuId']);
    return true;
  }

  /** Returns false if the product has no correction. */
  async deleteTypeCorrection(spuId: number, sql: Sql): Promise<boolean> {
    const { affected } = await sql.repository(TypeCorrectionEntity).delete({ spuId });
    return affected !== 0;
  }

  async listSynonyms(sql: Sql = this.database): Promise<SynonymGroup[]> {
    return sql.repository(SynonymEntity).find({ order: { id: 'ASC' } });
  }

  createSynonyms(group: Omit<SynonymGroup, 'id'>, sql: Sql): Promise<number> {
    return sql.insert(SynonymEntity, [group]);
  }

  async createManySynonyms(groups: readonly Omit<SynonymGroup, 'id'>[], sql: Sql): Promise<void> {
    for (const batch of chunk(groups, ROWS_PER_INSERT)) await sql.insert(SynonymEntity, batch);
  }

  /** Returns false if there is no such group. */
  async updateSynonyms({ id, ...group }: SynonymGroup, sql: Sql): Promise<boolean> {
    const { affected } = await sql.repository(SynonymEntity).update({ id }, group);
    return affected !== 0;
  }

  /** Returns false if there is no such entry. */
  async deleteByIds(list: ListWithIds, ids: readonly number[], sql: Sql): Promise<boolean> {
    if (ids.length === 0) return false;
    const { affected } = await sql.repository<{ id: number }>(ENTITIES[list]).delete({ id: In(ids) });
    return affected !== 0;
  }
}
