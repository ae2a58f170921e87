import { Database } from '@huojia/platform/mysql';
import { Injectable } from '@nestjs/common';
import { UploadEntity } from './upload.entity';

const PART_BYTES = 1024 * 1024;

/** Pictures are stored in MySQL, so that every instance on any machine has them, and so does a backup. */
@Injectable()
export class UploadsRepository {
  constructor(private readonly database: Database) {}

  /** Idempotent, since the name is the hash of the content. */
  save(name: string, content: Buffer): Promise<void> {
    return this.database.transaction(async (sql) => {
      for (let part = 0; part * PART_BYTES < content.length; part++) {
        await sql.execute(
          'INSERT INTO upload (name, part, content) VALUES (?, ?, ?) ON DUPLICATE KEY UPDATE part = part',
          [name, part, content.subarray(part * PART_BYTES, (part + 1) * PART_BYTES)],
        );
      }
    });
  }

  async findContent(name: string): Promise<Buffer | undefined> {
    const parts = await this.database
      .repository(UploadEntity)
      .find({ where: { name }, order: { part: 'ASC' } });
    return parts.length > 0 ? Buffer.concat(parts.map(({ content }) => content)) : undefined;
  }
}
