import { Rejection } from '@huojia/contracts';
import { problem } from '@huojia/messages';
import type { Sql } from '@huojia/platform/mysql';
import { Injectable } from '@nestjs/common';
import { idsOf, type NamedRow } from '../../database/row';
import { UsageService } from '../usage/usage.service';
import { ValueListsRepository, type ValueList } from './value-lists.repository';

export interface ValueListChanges {
  /** The renamed values, each with its former name. */
  renamed: NamedRow[];
  isChanged: boolean;
}

/** Saves the list of values that staff send for an attribute or a sale attribute. */
@Injectable()
export class ValueListsService {
  constructor(
    private readonly values: ValueListsRepository,
    private readonly usage: UsageService,
  ) {}

  /**
   * Makes the stored list equal to the wanted one. A value keeps its id if it is sent with that id or with the same name.
   * @param field what a rejection calls the list
   */
  async save(
    sql: Sql,
    list: ValueList,
    wanted: readonly { id?: number; name: string }[],
    field: string,
  ): Promise<ValueListChanges | Rejection> {
    const stored = await this.values.lockValues(sql, list);
    const unmatched = new Map(stored.map(({ id, name }) => [id, name]));
    const names = new Set<string>();
    const renamed: NamedRow[] = [];
    for (const { id, name } of wanted) {
      if (names.has(name)) return new Rejection(problem('goods.repeatedName', { name }, field));
      names.add(name);
      if (id === undefined) continue;
      if (!unmatched.has(id)) return new Rejection(problem('goods.foreignValue', { id, name }, field));
      if (unmatched.get(id) !== name) renamed.push({ id, name });
      unmatched.delete(id);
    }

    const idByName = new Map([...unmatched].map(([id, name]) => [name, id]));
    const added: string[] = [];
    for (const { name } of wanted.filter(({ id }) => id === undefined)) {
      const storedId = idByName.get(name);
      if (storedId === undefined) added.push(name);
      else unmatched.delete(storedId);
    }

    for (const [id, name] of unmatched) {
      const users = await this.usage.findUsers(sql, list.table, id);
      if (users.length > 0) return new Rejection(problem('goods.valueInUse', { name, users }, field));
    }
    await this.values.delete(sql, list, [...unmatched.keys()]);
    await this.values.rename(sql, list, renamed);
    await this.values.add(sql, list, added);
    const renamedIds = new Set(idsOf(renamed));
    return {
      renamed: stored.filter(({ id }) => renamedIds.has(id)),
      isChanged: unmatched.size + renamed.length + added.length > 0,
    };
  }
}
