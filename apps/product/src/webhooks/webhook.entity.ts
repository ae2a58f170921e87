import type { WebhookEventType } from '@huojia/contracts';
import { Column, Entity, PrimaryGeneratedColumn } from 'typeorm';

/** An address to which events are posted. */
@Entity('webhook')
export class WebhookEntity {
  @PrimaryGeneratedColumn({ type: 'bigint' })
  id!: number;

  @Column('varchar', { length: 2000 })
  url!: string;

  @Column('varchar', {
    length: 1000,
    transformer: { from: (stored: string) => stored.split(','), to: (events?: string[]) => events?.join() },
  })
  events!: WebhookEventType[];

  /** Signing needs the secret itself, so it cannot be stored as a hash. */
  @Column('varchar', { length: 100 })
  secret!: string;

  @Column('tinyint')
  isEnabled!: number;

  /** How many rounds of attempts in a row have found the receiver down or busy. */
  @Column('int')
  outages!: number;

  @Column('datetime', { precision: 3, nullable: true })
  pausedUntil!: Date | null;

  @Column('datetime', { precision: 3 })
  createTime!: Date;
}
