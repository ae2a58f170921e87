import {
  Rejection,
  type Rule,
  type RuleInput,
  type SynonymGroup,
  type SynonymsInput,
} from '@huojia/contracts';
import type { Sql } from '@huojia/platform/mysql';
import { Injectable } from '@nestjs/common';
import { MerchandisingWriter } from './merchandising-writer';
import { MerchandisingRepository, type WordListName } from './merchandising.repository';

/** These lists affect what is stored in the index. The others apply at query time. */
const INDEXED_LISTS: readonly WordListName[] = ['dictionary', 'ignoredNames'];

export interface Saved {
  id: number;
}

const notFound = (id: number): Rejection => new Rejection(`id: there is no entry ${id}`);

/** Lists and edits the merchant's words, synonyms and rules. */
@Injectable()
export class MerchandisingService {
  constructor(
    private readonly repository: MerchandisingRepository,
    private readonly writer: MerchandisingWriter,
  ) {}

  listWords(list: WordListName): Promise<string[]> {
    return this.repository.listWords(list);
  }

  addWords(list: WordListName, words: readonly string[]): Promise<{ added: number } | Rejection> {
    return this.writer.write(list, async (sql) => {
      const added = await this.repository.addWords(list, words, sql);
      await this.queueReindexing(list, added, sql);
      return { added: added.length };
    });
  }

  deleteWord(list: WordListName, word: string): Promise<null | Rejection> {
    return this.writer.write(list, async (sql) => {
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
    return this.writer.write('synonyms', async (sql) => ({
      id: await this.repository.createSynonyms({ words, oneWay }, sql),
    }));
  }

  updateSynonyms(id: number, { words, oneWay = false }: SynonymsInput): Promise<Saved | Rejection> {
    return this.writer.write('synonyms', async (sql) =>
      (await this.repository.updateSynonyms({ id, words, oneWay }, sql)) ? { id } : notFound(id),
    );
  }

  listRules(): Promise<Rule[]> {
    return this.repository.listRules();
  }

  /** A query has at most one rule, so this replaces any that it has. */
  saveRule(rule: RuleInput): Promise<Saved | Rejection> {
    return this.writer.write('rules', async (sql) => ({ id: await this.repository.saveRule(rule, sql) }));
  }

  deleteById(list: 'synonyms' | 'rules', id: number): Promise<null | Rejection> {
    return this.writer.write(list, async (sql) =>
      (await this.repository.deleteById(list, id, sql)) ? null : notFound(id),
    );
  }

  private async queueReindexing(list: WordListName, words: readonly string[], sql: Sql): Promise<void> {
    const entries = words.map((word) => ({ word }));
    if (INDEXED_LISTS.includes(list)) await this.writer.queueReindexing(entries, sql);
  }
}
