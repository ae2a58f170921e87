import { Column, Entity, PrimaryColumn } from 'typeorm';

/** A shopper's account. A shop that has its own login needs none. The display name is in `AuthorEntity`. */
@Entity('shopper')
export class ShopperEntity {
  /** A UUID. */
  @PrimaryColumn('char', { length: 36 })
  id!: string;

  @Column('varchar', { length: 21, unique: true })
  phone!: string;

  @Column('varchar', { length: 255 })
  passwordHash!: string;

  /** Tokens carry the epoch in which they were issued. A new password starts a new epoch and revokes the old. */
  @Column('int')
  epoch!: number;

  @Column('datetime', { precision: 3 })
  createTime!: Date;
}
