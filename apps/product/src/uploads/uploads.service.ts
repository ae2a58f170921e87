import { Rejection } from '@huojia/contracts';
import { problem } from '@huojia/messages';
import { Injectable } from '@nestjs/common';
import { fileTypeFromBuffer } from 'file-type/core';
import { hash } from 'node:crypto';
import { UploadsRepository } from './uploads.repository';

/** The formats that browsers show, by extension. SVG is left out, because it can hold a script. */
const PICTURE_TYPES: Partial<Record<string, string>> = {
  png: 'image/png',
  apng: 'image/apng',
  jpg: 'image/jpeg',
  gif: 'image/gif',
  webp: 'image/webp',
  avif: 'image/avif',
  bmp: 'image/bmp',
};

/** Stores pictures under the hash of their content, so that the gateway and browsers can cache them for ever. */
@Injectable()
export class UploadsService {
  constructor(private readonly uploads: UploadsRepository) {}

  /** Returns the picture's URL. Its format is detected from the content, whatever the client says. */
  async save(content: Buffer): Promise<string | Rejection> {
    const { ext = '' } = (await fileTypeFromBuffer(content)) ?? {};
    if (!PICTURE_TYPES[ext]) return new Rejection(problem('upload.notPicture', {}, 'file'));
    const name = `${hash('sha256', content)}.${ext}`;
    await this.uploads.save(name, content);
    return `/files/uploads/${name}`;
  }

  async find(name: string): Promise<{ type: string; content: Buffer } | undefined> {
    const type = PICTURE_TYPES[/^[\da-f]{64}\.([a-z]{3,4})$/.exec(name)?.[1] ?? ''];
    if (!type) return undefined;
    const content = await this.uploads.findContent(name);
    return content && { type, content };
  }
}
