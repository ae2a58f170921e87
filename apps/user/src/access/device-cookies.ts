import { deviceCookieName, deviceTokenInput, type Realm } from '@huojia/contracts';
import { clientOf } from '@huojia/platform/nest';
import { SETTINGS } from '@huojia/platform/runtime';
import { Inject, Injectable } from '@nestjs/common';
import { parse } from 'cookie';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { createHmac, hash } from 'node:crypto';
import type { Settings } from '../settings';
import { setCookie } from './set-cookie';
import type { Source } from './sign-in-throttle';

const TTL_SECONDS = 365 * 86_400;

/** A device cookie shows that a browser has signed in to an account before. It grants nothing else. */
@Injectable()
export class DeviceCookies {
  constructor(@Inject(SETTINGS) private readonly settings: Settings) {}

  sourceOf(request: FastifyRequest, realm: Realm, account: string): Source {
    const sent = parse(request.headers.cookie ?? '')[deviceCookieName(realm)] ?? '';
    // Digests are compared, so that the time taken tells nothing about the token.
    const isKnownDevice = hash('sha256', sent) === hash('sha256', this.tokenFor(realm, account));
    return { realm, account, address: clientOf(request), isKnownDevice };
  }

  set(reply: FastifyReply, realm: Realm, account: string): void {
    setCookie(reply, deviceCookieName(realm), this.tokenFor(realm, account), TTL_SECONDS);
  }

  private tokenFor(realm: Realm, account: string): string {
    return createHmac('sha256', this.settings.STAFF_JWT_SECRET)
      .update(deviceTokenInput(realm, account))
      .digest('base64url');
  }
}
