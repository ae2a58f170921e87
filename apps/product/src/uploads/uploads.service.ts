import { Rejection } from '@huojia/contracts';
import { Database } from '@huojia/platform/mysql';
import { Injectable } from '@nestjs/common';
import { fileTypeFromBuffer } from 'file-type';
import { hash } from 'node:crypto';

export const MAX_UPLOAD_BYTES = 10 * 1024 * 1024;
const PART_BYTES = 1024 * 1024;

/** What browsers show, and cannot hold a script as SVG can. */
const PICTURE_TYPES: Partial<Record<string, string>> = {
  png: 'image/png',
  apng: 'image/apng',
  jpg: 'image/jpeg',
  gif: 'image/gif',
  webp: 'image/webp',
  avif: 'image/avif',
  bmp: 'image/bmp',
};

/** Pictures are in MySQL, so that every copy on any machine has them, and so does a backup. The gateway caches them. */
@Injectable()
export class UploadsService {
  constructor(private readonly database: Database) {}

  /** Gives the picture's URL. */
  async save(content: Buffer): Promise<string | Rejection> {
    const { ext = '' } = (await fileTypeFromBuffer(content)) ?? {};
    if (!PICTURE_TYPES[ext])
      return new Rejection(
        'file: must be a PNG, JPEG, GIF, WebP, AVIF or BMP picture, and its content is not',
      );
    const name = `${hash('sha256', content)}.${ext}`;
    await this.database.transaction(async (sql) => {
      for (let part = 0; part * PART_BYTES < content.length; part++) {
        await sql.execute(
          'INSERT INTO upload (name, part, content) VALUES (?, ?, ?) ON DUPLICATE KEY UPDATE part = part',
          [name, part, content.subarray(part * PART_BYTES, (part + 1) * PART_BYTES)],
        );
      }
    });
    return `/files/uploads/${name}`;
  }

  async read(name: string): Promise<{ type: string; content: Buffer } | undefined> {
    const type = PICTURE_TYPES[/^[\da-f]{64}\.([a-z]{3,4})$/.exec(name)?.[1] ?? ''];
    if (!type) return undefined;
    const parts = await this.database.rows<{ content: Buffer }>(
      'SELECT content FROM upload WHERE name = ? ORDER BY part',
      [name],
    );
    return parts.length > 0
      ? { type, content: Buffer.concat(parts.map(({ content }) => content)) }
      : undefined;
  }
}
