import type { Scope } from '@huojia/contracts';
import { Column, Entity, PrimaryGeneratedColumn } from 'typeorm';

/** A key with which another system, such as an ERP, calls the admin routes. */
@Entity('api_key')
export class ApiKeyEntity {
  @PrimaryGeneratedColumn({ type: 'bigint' })
  id!: number;

  @Column('varchar', { length: 100 })
  name!: string;

  /** The SHA-256 of the key, which is itself never stored. */
  @Column('char', { length: 64 })
  keyHash!: string;

  /** The last characters of the key, by which staff recognise it. */
  @Column('char', { length: 4 })
  ending!: string;

  @Column('set', { enum: ['catalogue', 'search', 'sales', 'payments'] })
  scopes!: Exclude<Scope, 'read-only'>[];

  @Column('tinyint')
  readOnly!: number;

  @Column('varchar', { length: 100 })
  createdBy!: string;

  /** It is updated at most once a minute. */
  @Column('timestamp', { nullable: true })
  lastUsed!: Date | null;

  @Column('timestamp', { precision: 3 })
  createTime!: Date;
}
