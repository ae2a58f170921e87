import { MAX_VISITOR_ID_LENGTH, type Visitor } from '@huojia/contracts';
import { SETTINGS } from '@huojia/platform/runtime';
import { Inject, Injectable } from '@nestjs/common';
import { createHmac, createSecretKey, type KeyObject } from 'node:crypto';
import type { Settings } from '../../settings';
import type { Topic } from './topic';

export const VISITOR_DIGEST_BYTES = 6;
/** Stands for a visitor who sent no id. */
export const NO_VISITOR = 0;

/** Makes the keyed digests that are stored in place of visitors' ids and addresses. */
@Injectable()
export class VisitorDigests {
  private readonly key: KeyObject;

  constructor(@Inject(SETTINGS) settings: Pick<Settings, 'INNER_KEY'>) {
    this.key = createSecretKey(settings.INNER_KEY, 'utf8');
  }

  ofVisitor({ client, id }: Visitor): number {
    return id === client ? NO_VISITOR : this.ofId(id);
  }

  /** The id is cut as the header's is, so that both name one visitor. */
  ofId(visitorId: string): number {
    return this.digest(`visitor ${visitorId.slice(0, MAX_VISITOR_ID_LENGTH)}`);
  }

  /** It covers the topic too, so that an address cannot be followed from one query to another. */
  ofAddress(client: string, topic: Topic): number {
    return this.digest(`address ${topic} ${client}`);
  }

  private digest(text: string): number {
    return createHmac('sha256', this.key).update(text).digest().readUIntBE(0, VISITOR_DIGEST_BYTES);
  }
}
