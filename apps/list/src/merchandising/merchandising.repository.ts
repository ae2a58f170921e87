import type { Rule, RuleInput, SynonymGroup } from '@huojia/contracts';
import { Database, type Sql } from '@huojia/platform/mysql';
import { Injectable } from '@nestjs/common';
import { In, Raw } from 'typeorm';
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
};

export type ListName = keyof typeof ENTITIES;
export type WordListName = Exclude<ListName, 'typeCorrections' | 'synonyms' | 'rules'>;

/** Matches the voicing marks of kana, which an earlier release did not compose with the kana before them. */
const VOICING_MARK = '[\uff9e\uff9f\u3099\u309a]';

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
    const hasVoicingMark = Raw((column) => `${column} REGEXP :mark`, { mark: VOICING_MARK });
    const candidates = await rules.findBy([{ digest }, { query }, { query: hasVoicingMark }]);
    // Two spellings that an earlier release told apart may each have a rule, and one left behind could hide this one.
    const [existing, ...duplicates] = candidates.filter(
      (rule) => rule.digest === digest || normalisedDigest(rule.query) === digest,
    );
    if (!existing) return sql.insert(RuleEntity, [{ digest, query, actions }]);
    for (const { id } of duplicates) await rules.delete({ id });
    await rules.update({ id: existing.id }, { digest, query, actions });
    return existing.id;
  }

  /** Returns false if there is no such entry. */
  async deleteById(list: 'synonyms' | 'rules', id: number, sql: Sql): Promise<boolean> {
    const { affected } = await sql.repository<{ id: number }>(ENTITIES[list]).delete({ id });
    return affected !== 0;
  }
}
