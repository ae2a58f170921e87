import type { Rule, RuleInput, SynonymGroup } from '@huojia/contracts';
import { Database, type Sql } from '@huojia/platform/mysql';
import { Injectable } from '@nestjs/common';
import { In } from 'typeorm';
import { normalisedDigest } from './normalised-digest';
import { RuleEntity } from './rule.entity';
import { SynonymEntity } from './synonym.entity';
import { BlockedSuggestionEntity, DictionaryWordEntity, StopWordEntity } from './word.entity';

const ENTITIES = {
  dictionary: DictionaryWordEntity,
  stopWords: StopWordEntity,
  blockedSuggestions: BlockedSuggestionEntity,
  synonyms: SynonymEntity,
  rules: RuleEntity,
};

export type ListName = keyof typeof ENTITIES;
export type WordListName = Exclude<ListName, 'synonyms' | 'rules'>;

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
    const byDigest = new Map(words.map((word) => [normalisedDigest(word), word]));
    const existing = await sql.repository(ENTITIES[list]).findBy({ digest: In([...byDigest.keys()]) });
    for (const { digest } of existing) byDigest.delete(digest);
    await sql.insert(
      ENTITIES[list],
      Array.from(byDigest, ([digest, word]) => ({ digest, word })),
    );
    return [...byDigest.values()];
  }

  /** Returns the word as it was stored, or undefined if the list does not have it. */
  async deleteWord(list: WordListName, word: string, sql: Sql): Promise<string | undefined> {
    const words = sql.repository(ENTITIES[list]);
    const stored = await words.findOneBy({ digest: normalisedDigest(word) });
    if (stored) await words.delete({ digest: stored.digest });
    return stored?.word;
  }

  async listSynonyms(sql: Sql = this.database): Promise<SynonymGroup[]> {
    return sql.repository(SynonymEntity).find({ order: { id: 'ASC' } });
  }

  createSynonyms(group: Omit<SynonymGroup, 'id'>, sql: Sql): Promise<number> {
    return sql.insert(SynonymEntity, [group]);
  }

  /** Returns false if there is no such group. */
  async updateSynonyms({ id, ...group }: SynonymGroup, sql: Sql): Promise<boolean> {
    const { affected } = await sql.repository(SynonymEntity).update({ id }, group);
    return affected !== 0;
  }

  async listRules(sql: Sql = this.database): Promise<Rule[]> {
    const rules = await sql.repository(RuleEntity).find({ order: { id: 'ASC' } });
    return rules.map(({ id, query, actions }) => ({ id, query, ...actions }));
  }

  /**
   * Replaces the rule that the query already has, if any, and returns the rule's id. The caller must have locked the
   * `index_state` row, so that two saves cannot both insert.
   */
  async saveRule({ query, ...actions }: RuleInput, sql: Sql): Promise<number> {
    const digest = normalisedDigest(query);
    const rules = sql.repository(RuleEntity);
    const existing = await rules.findOneBy({ digest });
    if (!existing) return sql.insert(RuleEntity, [{ digest, query, actions }]);
    await rules.update({ id: existing.id }, { query, actions });
    return existing.id;
  }

  /** Returns false if there is no such entry. */
  async deleteById(list: 'synonyms' | 'rules', id: number, sql: Sql): Promise<boolean> {
    const { affected } = await sql.repository<{ id: number }>(ENTITIES[list]).delete({ id });
    return affected !== 0;
  }
}
