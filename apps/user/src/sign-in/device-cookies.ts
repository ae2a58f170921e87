import { deviceCookieName, deviceTokenInput, type Realm } from '@huojia/contracts';
import { clientOf } from '@huojia/platform/nest';
import { SETTINGS } from '@huojia/platform/runtime';
import { Inject, Injectable } from '@nestjs/common';
import { parse as parseCookies } from 'cookie';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { createHmac, hash } from 'node:crypto';
import type { Settings } from '../settings';
import { setCookie } from './set-cookie';
import type { SignInAttempt } from './sign-in-attempt';

const TTL_SECONDS = 365 * 86_400;

/** A device cookie proves that a browser has signed in to an account before. It affects throttling and grants no access. */
@Injectable()
export class DeviceCookies {
  constructor(@Inject(SETTINGS) private readonly settings: Settings) {}

  readAttempt(request: FastifyRequest, realm: Realm, account: string): SignInAttempt {
    const cookie = parseCookies(request.headers.cookie ?? '')[deviceCookieName(realm)] ?? '';
    // Hashes are compared, so that the time taken reveals nothing about the token.
    const isKnownDevice = hash('sha256', cookie) === hash('sha256', this.createToken(realm, account));
    return { realm, account, address: clientOf(request), isKnownDevice };
  }

  set(reply: FastifyReply, realm: Realm, account: string): void {
    setCookie(reply, deviceCookieName(realm), this.createToken(realm, account), TTL_SECONDS);
  }

  private createToken(realm: Realm, account: string): string {
    return createHmac('sha256', this.settings.STAFF_JWT_SECRET)
      .update(deviceTokenInput(realm, account))
      .digest('base64url');
  }
}
