import { Column, Entity, PrimaryColumn } from 'typeorm';

/**
 * A token that was revoked before it expired. The user service stores every revocation. The product service stores
 * those of staff, and the activity service those of shoppers.
 */
@Entity('revocation')
export class RevocationEntity {
  @PrimaryColumn('varchar', { length: 200 })
  subject!: string;

  /** In Unix seconds. */
  @Column('bigint')
  expiresAt!: number;

  /** 1 once the user service has sent it to the other services. */
  @Column('tinyint')
  isAnnounced!: number;

  @Column('timestamp', { precision: 6 })
  createTime!: Date;
}
