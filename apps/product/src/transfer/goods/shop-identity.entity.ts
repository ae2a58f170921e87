import { Column, Entity, PrimaryColumn } from 'typeorm';

/** The one row with the shop's random id, which distinguishes its exports from those of other shops. */
@Entity('shop_identity')
export class ShopIdentityEntity {
  @PrimaryColumn('tinyint')
  id!: number;

  @Column('char', { length: 8 })
  shop!: string;
}
