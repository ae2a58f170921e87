import type { Rule, SynonymGroup } from '@huojia/contracts';
import { Database, type Sql } from '@huojia/platform/mysql';
import { Injectable } from '@nestjs/common';
import { readState } from '../indexing/index-state.repository';

export type WordTable = 'dictionary_word' | 'stop_word' | 'blocked_suggestion';

export interface StoredControls {
  controlsVersion: number;
  dictionaryVersion: number;
  /** Left out when the reader already has this version. */
  dictionary?: string[];
  stopWords: string[];
  blockedSuggestions: string[];
  synonyms: SynonymGroup[];
  rules: Rule[];
}

@Injectable()
export class ControlsRepository {
  constructor(private readonly database: Database) {}

  /** All as of one moment, with the versions of that moment. */
  all(heldDictionaryVersion: number | undefined): Promise<StoredControls> {
    return this.database.snapshot(async (sql) => {
      const { controlsVersion, dictionaryVersion } = await readState(sql);
      return {
        controlsVersion,
        dictionaryVersion,
        dictionary:
          dictionaryVersion === heldDictionaryVersion ? undefined : await this.words('dictionary_word', sql),
        stopWords: await this.words('stop_word', sql),
        blockedSuggestions: await this.words('blocked_suggestion', sql),
        synonyms: await this.synonyms(sql),
        rules: await this.rules(sql),
      };
    });
  }

  async words(table: WordTable, sql: Sql = this.database): Promise<string[]> {
    const rows = await sql.rows<{ word: string }>('SELECT word FROM ?? ORDER BY word', [table]);
    return rows.map(({ word }) => word);
  }

  async synonyms(sql: Sql = this.database): Promise<SynonymGroup[]> {
    const rows = await sql.rows<{ id: number; words: string; oneWay: number }>(
      'SELECT id, words, one_way AS oneWay FROM synonym ORDER BY id',
    );
    return rows.map(({ id, words, oneWay }) => ({
      id,
      words: JSON.parse(words) as string[],
      oneWay: oneWay === 1,
    }));
  }

  async rules(sql: Sql = this.database): Promise<Rule[]> {
    const rows = await sql.rows<{ id: number; query: string; actions: string }>(
      'SELECT id, query, actions FROM query_rule ORDER BY id',
    );
    return rows.map(({ actions, ...rule }) => ({
      ...rule,
      ...(JSON.parse(actions) as Omit<Rule, 'id' | 'query'>),
    }));
  }
}
