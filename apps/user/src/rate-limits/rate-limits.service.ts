import { Code, Rejection } from '@huojia/contracts';
import { problem } from '@huojia/messages';
import { Injectable } from '@nestjs/common';
import { CountersRepository } from './counters.repository';

const LIMITS = {
  // The window is short, because one client can use up the limit for everyone at a shared address.
  captchas: { max: 1000, windowMinutes: 1 },
  registrations: { max: 100, windowMinutes: 15 },
  posts: { max: 1000, windowMinutes: 15 },
} as const;

/** Applies fixed-window rate limits. Failed sign-ins have rules of their own, in `SignInThrottle`. */
@Injectable()
export class RateLimitsService {
  constructor(private readonly counters: CountersRepository) {}

  /**
   * Counts one request, and returns a rejection if it is over the limit.
   * @param subject the network address or author that the limit applies to
   */
  async consume(kind: keyof typeof LIMITS, subject: string): Promise<Rejection | undefined> {
    const { max, windowMinutes } = LIMITS[kind];
    const { value, expiresInMs } = await this.counters.increment([kind, subject], 1, windowMinutes * 60);
    if (value <= max) return undefined;
    const minutes = Math.ceil(expiresInMs / 60_000);
    return new Rejection(problem('rateLimit.exceeded', { action: kind, minutes }), Code.rateLimited);
  }
}
