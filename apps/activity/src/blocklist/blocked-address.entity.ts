import { Column, Entity, PrimaryGeneratedColumn } from 'typeorm';

@Entity('blocked_address')
export class BlockedAddressEntity {
  @PrimaryGeneratedColumn({ type: 'bigint' })
  id!: number;

  /** An IP address or a CIDR range, in lower case. */
  @Column('varchar', { length: 50 })
  address!: string;

  @Column('varchar', { length: 200, nullable: true })
  note!: string | null;

  @Column('varchar', { length: 100 })
  createdBy!: string;

  @Column('datetime', { precision: 3 })
  createTime!: Date;
}
