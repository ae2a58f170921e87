import { Database, type Sql } from '@huojia/platform/mysql';
import { Injectable } from '@nestjs/common';
import { ShopperEntity } from './shopper.entity';

@Injectable()
export class ShoppersRepository {
  constructor(private readonly database: Database) {}

  async findById(id: string): Promise<ShopperEntity | null> {
    const shopper = await this.database.repository(ShopperEntity).findOneBy({ id });
    // The column ignores trailing spaces, which make another shopper's id.
    return shopper?.id === id ? shopper : null;
  }

  async findByPhone(phone: string): Promise<ShopperEntity | null> {
    return this.database.repository(ShopperEntity).findOneBy({ phone });
  }

  /** Starts the next epoch. Returns false, and changes nothing, if the password has changed since it was read. */
  async replacePassword({ id, epoch }: ShopperEntity, passwordHash: string, sql: Sql): Promise<boolean> {
    const { affected } = await sql
      .repository(ShopperEntity)
      .update({ id, epoch }, { passwordHash, epoch: epoch + 1 });
    return affected === 1;
  }

  /** Returns false if the phone number already has an account. */
  async insertUnlessTaken(
    { id, phone, passwordHash }: Pick<ShopperEntity, 'id' | 'phone' | 'passwordHash'>,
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
