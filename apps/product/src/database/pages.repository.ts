import type { Page } from '@huojia/contracts';
import { Database } from '@huojia/platform/mysql';
import { Injectable } from '@nestjs/common';
import { Raw, type FindOperator, type FindOptionsWhere, type ObjectType } from 'typeorm';
import type { TimestampedEntity } from './timestamped.entity';

/** Matches text that contains the keyword in any case. Unlike LIKE, it treats `%` and `_` as plain characters. */
export const containsKeyword = (keyword: string): FindOperator<string> =>
  Raw((column) => `LOCATE(LOWER(:keyword), LOWER(${column})) > 0`, { keyword }) as FindOperator<string>;

/** Pages through a catalogue table for the admin lists. */
@Injectable()
export class PagesRepository {
  constructor(private readonly database: Database) {}

  /** Page 0 is page 1, because gmall's admin pages ask for it by that number. */
  async findNewestFirst<Entity extends TimestampedEntity>(
    entity: ObjectType<Entity>,
    where: FindOptionsWhere<Entity>,
    page: number,
    size: number,
  ): Promise<Page<Entity>> {
    const current = Math.max(page, 1);
    const query = this.database.repository(entity).createQueryBuilder('record').where(where);
    const [records, total] = await Promise.all([
      query
        .clone()
        .orderBy('record.id', 'DESC')
        .offset((current - 1) * size)
        .limit(size)
        .getMany(),
      query.getCount(),
    ]);
    return { records, total, size, current, pages: Math.ceil(total / size) };
  }
}
