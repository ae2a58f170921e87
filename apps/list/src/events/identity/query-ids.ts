import { SETTINGS } from '@huojia/platform/runtime';
import { Inject, Injectable } from '@nestjs/common';
import {
  createCipheriv,
  createDecipheriv,
  createHmac,
  randomInt,
  type Cipher,
  type Decipher,
} from 'node:crypto';
import type { Settings } from '../../settings';
import { readSearchRef, SEARCH_REF_BYTES, writeSearchRef, type SearchRef } from './search-ref';
import { VISITOR_DIGEST_BYTES } from './visitor-digests';

const BLOCK_BYTES = 16;
const COUNTER_OFFSET = SEARCH_REF_BYTES + VISITOR_DIGEST_BYTES;
const COUNTER_LIMIT = 2 ** 16;

export interface IdentifiedSearch extends SearchRef {
  /** The digest of the visitor who searched. */
  visitor: number;
}

/**
 * A query id holds the search's page, time and visitor, so a search needs no row of its own. It is one encrypted AES
 * block, in the 32 hexadecimal digits of an Algolia id. An id that was made up or altered decrypts to random bytes,
 * which name no stored page.
 */
@Injectable()
export class QueryIds {
  private readonly cipher: Cipher;
  private readonly decipher: Decipher;
  private counter = randomInt(COUNTER_LIMIT);

  constructor(@Inject(SETTINGS) settings: Pick<Settings, 'INNER_KEY'>) {
    const key = createHmac('sha256', settings.INNER_KEY).update('query ids').digest();
    // ECB keeps no state between blocks, so one cipher serves all ids.
    this.cipher = createCipheriv('aes-256-ecb', key, null).setAutoPadding(false);
    this.decipher = createDecipheriv('aes-256-ecb', key, null).setAutoPadding(false);
  }

  encode(search: IdentifiedSearch): string {
    const block = Buffer.allocUnsafe(BLOCK_BYTES);
    writeSearchRef(block, 0, search);
    block.writeUIntBE(search.visitor, SEARCH_REF_BYTES, VISITOR_DIGEST_BYTES);
    this.counter = (this.counter + 1) % COUNTER_LIMIT;
    block.writeUInt16BE(this.counter, COUNTER_OFFSET);
    return this.cipher.update(block).toString('hex');
  }

  decode(queryId: string): IdentifiedSearch | undefined {
    if (!/^[\da-f]{32}$/.test(queryId)) return undefined;
    const block = this.decipher.update(Buffer.from(queryId, 'hex'));
    return { ...readSearchRef(block, 0), visitor: block.readUIntBE(SEARCH_REF_BYTES, VISITOR_DIGEST_BYTES) };
  }
}
