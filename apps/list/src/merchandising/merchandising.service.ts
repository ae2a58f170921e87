import { Rejection } from '@huojia/contracts';
import { problem } from '@huojia/messages';
import type { Sql } from '@huojia/platform/mysql';
import { Injectable } from '@nestjs/common';
import { MerchandisingWriter } from './merchandising-writer';
import { MerchandisingRepository, type WordListName } from './merchandising.repository';

/** These lists affect what is stored in the index. The others apply at query time. */
const INDEXED_LISTS: readonly WordListName[] = ['dictionary', 'ignoredNames'];

/** Lists and edits the merchant's lists of words. */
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
    return this.writer.add(list, async (sql) => {
      const added = await this.repository.addWords(list, words, sql);
      await this.queueReindexing(list, added, sql);
      return { added: added.length };
    });
  }

  deleteWord(list: WordListName, word: string): Promise<null | Rejection> {
    return this.writer.write(list, async (sql) => {
      const deleted = await this.repository.deleteWord(list, word, sql);
      if (deleted === undefined)
        return new Rejection(problem('merchandising.noWord', { list, word }, 'word'));
      await this.queueReindexing(list, [deleted], sql);
      return null;
    });
  }

  private async queueReindexing(list: WordListName, words: readonly string[], sql: Sql): Promise<void> {
    const entries = words.map((word) => ({ word }));
    if (INDEXED_LISTS.includes(list)) await this.writer.queueReindexing(entries, sql);
  }
}
