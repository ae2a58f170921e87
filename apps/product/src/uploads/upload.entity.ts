import { Column, Entity, PrimaryColumn } from 'typeorm';

/** One part of an uploaded picture. Pictures are split to stay under any server's `max_allowed_packet`. */
@Entity('upload')
export class UploadEntity {
  @PrimaryColumn('varchar', { length: 80 })
  name!: string;

  @PrimaryColumn('int')
  part!: number;

  @Column('mediumblob')
  content!: Buffer;

  @Column('timestamp', { precision: 3 })
  createTime!: Date;
}
