import { Column, Entity, PrimaryColumn } from 'typeorm';

/** A token that was revoked before it expired. user stores all of them, product staff's, and activity shoppers'. */
@Entity('revocation')
export class RevocationEntity {
  @PrimaryColumn('varchar', { length: 200 })
  subject!: string;

  /** In Unix seconds. */
  @Column('bigint')
  expiresAt!: number;

  /** 1 once user has sent it to the other services. */
  @Column('tinyint')
  isAnnounced!: number;

  @Column('timestamp', { precision: 6 })
  createTime!: Date;
}
