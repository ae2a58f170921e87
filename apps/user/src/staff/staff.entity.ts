import { ROLES, type Role } from '@huojia/contracts';
import { Column, Entity, PrimaryGeneratedColumn } from 'typeorm';

/**
 * The id of the admin account that ADMIN_USERNAME defines. It is fixed, so that changing the setting renames the
 * account instead of leaving the old one behind.
 */
export const BUILT_IN_ID = 1;

@Entity('staff')
export class StaffEntity {
  @PrimaryGeneratedColumn({ type: 'bigint' })
  id!: number;

  @Column('varchar', { length: 100, unique: true })
  username!: string;

  @Column('varchar', { length: 255 })
  passwordHash!: string;

  @Column('enum', { enum: ROLES })
  role!: Role;

  /** Tokens carry the epoch in which they were issued. A new password or role starts a new epoch and revokes the old. */
  @Column('int')
  epoch!: number;

  @Column('timestamp', { precision: 6 })
  createTime!: Date;

  @Column('timestamp', { precision: 6 })
  updateTime!: Date;
}
