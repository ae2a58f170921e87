import { MERCHANDISING_LIMITS, Rejection, type RuleInput, type SynonymsInput } from '@huojia/contracts';
import { Database, type Sql } from '@huojia/platform/mysql';
import { Injectable } from '@nestjs/common';
import { withTimeout } from 'es-toolkit';
import { advance, readState } from '../indexing/index-state.repository';
import type { WordTable } from './controls.repository';
import { foldedDigest } from './folded-digest';
import { LiveControls } from './live-controls';

const CAPACITY = {
  dictionary_word: MERCHANDISING_LIMITS.dictionary,
  stop_word: MERCHANDISING_LIMITS.stopWords,
  blocked_suggestion: MERCHANDISING_LIMITS.blockedSuggestions,
  synonym: MERCHANDISING_LIMITS.synonyms,
  query_rule: MERCHANDISING_LIMITS.rules,
};
type Table = keyof typeof CAPACITY;

/** A save waits to be in effect on this copy, but the longest lists take seconds to load. */
const LOAD_WAIT_MS = 1000;

export interface Saved {
  id: number;
}

@Injectable()
export class ControlsService {
  constructor(
    private readonly database: Database,
    private readonly live: LiveControls,
  ) {}

  /** Words that are there already are passed over. */
  addWords(table: WordTable, words: readonly string[]): Promise<{ added: number } | Rejection> {
    return this.change(table, async (sql) => {
      const fresh = new Map(words.map((word) => [foldedDigest(word), word]));
      const present = await sql.rowsIn<{ folded: string }>(
        `SELECT folded FROM ${table} WHERE folded IN (?)`,
        [...fresh.keys()],
      );
      for (const { folded } of present) fresh.delete(folded);
      await sql.insertRows(
        table,
        Array.from(fresh, ([folded, word]) => ({ folded, word })),
      );
      await noteChangedWords(sql, table, [...fresh.values()]);
      return { added: fresh.size };
    });
  }

  removeWord(table: WordTable, word: string): Promise<null | Rejection> {
    return this.change(table, async (sql) => {
      const folded = foldedDigest(word);
      const stored = await sql.first<{ word: string }>('SELECT word FROM ?? WHERE folded = ?', [
        table,
        folded,
      ]);
      if (!stored) return new Rejection(`word: ${word} is not in the list`);
      await sql.execute('DELETE FROM ?? WHERE folded = ?', [table, folded]);
      await noteChangedWords(sql, table, [stored.word]);
      return null;
    });
  }

  saveSynonyms({ words, oneWay = false }: SynonymsInput, id?: number): Promise<Saved | Rejection> {
    const values = [JSON.stringify(words), oneWay];
    return this.change('synonym', async (sql) => {
      if (id === undefined) {
        return {
          id: (await sql.execute('INSERT INTO synonym (words, one_way) VALUES (?)', [values])).insertId,
        };
      }
      const { affectedRows } = await sql.execute('UPDATE synonym SET words = ?, one_way = ? WHERE id = ?', [
        ...values,
        id,
      ]);
      return affectedRows > 0 ? { id } : notFound(id);
    });
  }

  /** A query has one rule, which this replaces. */
  saveRule({ query, ...actions }: RuleInput): Promise<Saved | Rejection> {
    return this.change('query_rule', async (sql) => {
      const folded = foldedDigest(query);
      await sql.execute(
        `INSERT INTO query_rule (folded, query, actions) VALUES (?)
         ON DUPLICATE KEY UPDATE query = VALUES(query), actions = VALUES(actions)`,
        [[folded, query, JSON.stringify(actions)]],
      );
      return (await sql.first('SELECT id FROM query_rule WHERE folded = ?', [folded])) as Saved;
    });
  }

  remove(table: 'synonym' | 'query_rule', id: number): Promise<null | Rejection> {
    return this.change(table, async (sql) => {
      const { affectedRows } = await sql.execute('DELETE FROM ?? WHERE id = ?', [table, id]);
      return affectedRows > 0 ? null : notFound(id);
    });
  }

  private async change<T>(table: Table, work: (sql: Sql) => Promise<T | Rejection>): Promise<T | Rejection> {
    const committed = await this.database.transaction(async (sql) => {
      // First, so that changes take turns and commit in the order of their versions.
      await sql.execute(`UPDATE index_state SET ${advance('controls_version')}`);
      const outcome = await work(sql);
      const overflow = await sql.first('SELECT 1 FROM ?? LIMIT 1 OFFSET ?', [table, CAPACITY[table]]);
      return overflow ? new Rejection(`body: the list holds at most ${CAPACITY[table]} entries`) : outcome;
    });
    // The change is saved whether or not this works, and every copy polls for it.
    if (!(committed instanceof Rejection))
      await withTimeout(() => this.live.catchUp(), LOAD_WAIT_MS).catch(() => undefined);
    return committed;
  }
}

const notFound = (id: number): Rejection => new Rejection(`id: there is no entry ${id}`);

/** Only the dictionary is part of the index. */
async function noteChangedWords(sql: Sql, table: WordTable, words: readonly string[]): Promise<void> {
  if (table !== 'dictionary_word' || words.length === 0) return;
  await sql.execute(`UPDATE index_state SET ${advance('dictionary_version')}`);
  const { dictionaryVersion: version } = await readState(sql);
  await sql.insertRows(
    'dictionary_change',
    words.map((word) => ({ word, version })),
  );
}
