import {
  MERCHANDISING_LIMITS,
  Rejection,
  type Rule,
  type RuleInput,
  type SynonymGroup,
  type SynonymsInput,
} from '@huojia/contracts';
import { Database, type Sql } from '@huojia/platform/mysql';
import { Injectable } from '@nestjs/common';
import { withTimeout } from 'es-toolkit';
import { IndexStateRepository } from '../engine/state/index-state.repository';
import { DictionaryChangeRepository } from './dictionary-change.repository';
import { MerchandisingCache } from './merchandising-cache';
import { MerchandisingRepository, type ListName, type WordListName } from './merchandising.repository';

/**
 * A save waits until it is in effect on this instance, but no longer than this, because the longest lists take seconds
 * to load.
 */
const RELOAD_WAIT_MS = 1000;

export interface Saved {
  id: number;
}

const notFound = (id: number): Rejection => new Rejection(`id: there is no entry ${id}`);

/** Lists and edits the merchant's words, synonyms and rules. */
@Injectable()
export class MerchandisingService {
  constructor(
    private readonly database: Database,
    private readonly repository: MerchandisingRepository,
    private readonly dictionaryChanges: DictionaryChangeRepository,
    private readonly state: IndexStateRepository,
    private readonly cache: MerchandisingCache,
  ) {}

  listWords(list: WordListName): Promise<string[]> {
    return this.repository.listWords(list);
  }

  addWords(list: WordListName, words: readonly string[]): Promise<{ added: number } | Rejection> {
    return this.change(list, async (sql) => {
      const added = await this.repository.addWords(list, words, sql);
      await this.queueReindexing(list, added, sql);
      return { added: added.length };
    });
  }

  deleteWord(list: WordListName, word: string): Promise<null | Rejection> {
    return this.change(list, async (sql) => {
      const deleted = await this.repository.deleteWord(list, word, sql);
      if (deleted === undefined) return new Rejection(`word: ${word} is not in the list`);
      await this.queueReindexing(list, [deleted], sql);
      return null;
    });
  }

  listSynonyms(): Promise<SynonymGroup[]> {
    return this.repository.listSynonyms();
  }

  createSynonyms({ words, oneWay = false }: SynonymsInput): Promise<Saved | Rejection> {
    return this.change('synonyms', async (sql) => ({
      id: await this.repository.createSynonyms({ words, oneWay }, sql),
    }));
  }

  updateSynonyms(id: number, { words, oneWay = false }: SynonymsInput): Promise<Saved | Rejection> {
    return this.change('synonyms', async (sql) =>
      (await this.repository.updateSynonyms({ id, words, oneWay }, sql)) ? { id } : notFound(id),
    );
  }

  listRules(): Promise<Rule[]> {
    return this.repository.listRules();
  }

  /** A query has at most one rule, so this replaces any that it has. */
  saveRule(rule: RuleInput): Promise<Saved | Rejection> {
    return this.change('rules', async (sql) => ({ id: await this.repository.saveRule(rule, sql) }));
  }

  deleteById(list: 'synonyms' | 'rules', id: number): Promise<null | Rejection> {
    return this.change(list, async (sql) =>
      (await this.repository.deleteById(list, id, sql)) ? null : notFound(id),
    );
  }

  private async change<T>(
    list: ListName,
    work: (sql: Sql) => Promise<T | Rejection>,
  ): Promise<T | Rejection> {
    const capacity = MERCHANDISING_LIMITS[list];
    const result = await this.database.transaction(async (sql) => {
      // This comes first, because its row lock makes changes commit in the order of their versions.
      await this.state.advanceMerchandisingVersion(sql);
      const outcome = await work(sql);
      const isOverfull = (await this.repository.count(list, sql)) > capacity;
      return isOverfull ? new Rejection(`body: the list holds at most ${capacity} entries`) : outcome;
    });
    // The change is saved whether or not this reload succeeds, and every instance polls for it.
    if (!(result instanceof Rejection))
      await withTimeout(() => this.cache.reload(), RELOAD_WAIT_MS).catch(() => undefined);
    return result;
  }

  /** Only the dictionary affects what is stored in the index. The other lists apply at query time. */
  private async queueReindexing(list: WordListName, words: readonly string[], sql: Sql): Promise<void> {
    if (list !== 'dictionary' || words.length === 0) return;
    const version = await this.state.advanceDictionaryVersion(sql);
    await this.dictionaryChanges.add(words, version, sql);
  }
}
