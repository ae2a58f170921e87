import { Code, Rejection } from '@huojia/contracts';
import { Injectable } from '@nestjs/common';
import { Counters } from './counters';

const LIMITS = {
  // A short window, since anyone can use these up for everybody at a shared address.
  captchas: { most: 1000, minutes: 1 },
  registrations: { most: 100, minutes: 15 },
  posts: { most: 1000, minutes: 15 },
} as const;

@Injectable()
export class RateLimits {
  constructor(private readonly counters: Counters) {}

  async count(kind: keyof typeof LIMITS, whose: string): Promise<Rejection | undefined> {
    const { most, minutes } = LIMITS[kind];
    const { value, expiresInMs } = await this.counters.add([kind, whose], 1, minutes * 60);
    if (value <= most) return undefined;
    return new Rejection(
      `Too many ${kind}; try again in ${Math.ceil(expiresInMs / 60_000)} min`,
      Code.rateLimited,
    );
  }
}
