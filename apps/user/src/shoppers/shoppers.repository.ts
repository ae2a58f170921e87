import { Database, type Sql } from '@huojia/platform/mysql';
import { Injectable } from '@nestjs/common';
import { ShopperEntity } from './shopper.entity';

@Injectable()
export class ShoppersRepository {
  constructor(private readonly database: Database) {}

  async findByPhone(phone: string): Promise<ShopperEntity | null> {
    return this.database.repository(ShopperEntity).findOneBy({ phone });
  }

  /** Returns false if the phone number already has an account. */
  async insertUnlessTaken(
    { id, phone, passwordHash }: Omit<ShopperEntity, 'createTime'>,
    sql: Sql,
  ): Promise<boolean> {
    await sql.execute(
      'INSERT INTO shopper (id, phone, password_hash) VALUES (?) ON DUPLICATE KEY UPDATE phone = phone',
      [[id, phone, passwordHash]],
    );
    // The driver reports one affected row for a duplicate too, so only the new id shows that the row was inserted.
    return sql.repository(ShopperEntity).existsBy({ id });
  }
}
