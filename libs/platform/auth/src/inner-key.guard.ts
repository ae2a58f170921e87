import { Code, Rejection } from '@huojia/contracts';
import { problem } from '@huojia/messages';
import { SETTINGS, type ServiceSettings } from '@huojia/platform/runtime';
import { Inject, Injectable } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import { hash, timingSafeEqual } from 'node:crypto';

export const INNER_KEY_HEADER = 'x-inner-key';

/** `timingSafeEqual` needs inputs of one length, so keys are compared by their hashes. */
const digest = (key: unknown): Buffer => hash('sha256', String(key), 'buffer');

/** Admits the other services, which send the shared inner key. */
@Injectable()
export class InnerKeyGuard {
  private readonly expected: Buffer;

  constructor(@Inject(SETTINGS) settings: ServiceSettings) {
    this.expected = digest(settings.INNER_KEY);
  }

  check(request: FastifyRequest): Rejection | undefined {
    if (timingSafeEqual(digest(request.headers[INNER_KEY_HEADER]), this.expected)) return undefined;
    return new Rejection(problem('access.wrongInnerKey', {}, INNER_KEY_HEADER), Code.notAllowed);
  }
}
