import { Code, Rejection } from '@huojia/contracts';
import { problem } from '@huojia/messages';
import { Injectable } from '@nestjs/common';
import { setTimeout as sleep } from 'node:timers/promises';
import { CountersRepository, type Counter } from '../rate-limits/counters.repository';
import type { SignInAttempt } from './sign-in-attempt';
import { perAccountPolicy, perAddressPolicy, type ThrottlePolicy } from './throttle-policies';

/** A throttled attempt is delayed for at most this long, which leaves time for the rest of the request. */
const MAX_DELAY_MS = 1000;

const failuresKey = ({ key }: ThrottlePolicy): string[] => ['failures', ...key];
/**
 * The key of the counter that spaces out attempts. It expires after one interval, and only the attempt that raises it
 * to 1 is admitted.
 */
const intervalKey = ({ key }: ThrottlePolicy): string[] => ['turn', ...key];

/**
 * Slows down password guessing. It never locks an account, since anyone at the owner's address could then keep the owner
 * out. An attempt counts as a failure until it has succeeded, so that concurrent guesses cannot bypass the limit.
 */
@Injectable()
export class SignInThrottle {
  constructor(private readonly counters: CountersRepository) {}

  /** Returns a rejection if the password must not be checked yet. */
  async admit(attempt: SignInAttempt): Promise<Rejection | undefined> {
    const deadline = performance.now() + MAX_DELAY_MS;
    const accountRejection = await this.applyPolicy(perAccountPolicy(attempt), deadline);
    if (accountRejection || attempt.isKnownDevice) return accountRejection;
    const addressRejection = await this.applyPolicy(perAddressPolicy(attempt), deadline);
    if (addressRejection) await this.addFailures(perAccountPolicy(attempt), -1);
    return addressRejection;
  }

  async recordSuccess(attempt: SignInAttempt): Promise<void> {
    await this.counters.delete(failuresKey(perAccountPolicy(attempt)));
    if (attempt.isKnownDevice) return;
    await this.addFailures(perAddressPolicy(attempt), -1);
    await this.counters.delete(intervalKey(perAddressPolicy(attempt)));
  }

  private async applyPolicy(policy: ThrottlePolicy, deadline: number): Promise<Rejection | undefined> {
    const failures = await this.counters.get(failuresKey(policy));
    if (failures < policy.freeFailures) {
      if ((await this.addFailures(policy, 1)) <= policy.freeFailures) return undefined;
      // Concurrent attempts have used up the free failures.
      await this.addFailures(policy, -1);
    }

    const intervalSeconds = policy.intervalSeconds(Math.max(failures - policy.freeFailures, 0));
    const countAttempt = (): Promise<Counter> =>
      this.counters.increment(intervalKey(policy), 1, intervalSeconds);
    let attempts = await countAttempt();
    if (attempts.value > 1 && performance.now() + attempts.expiresInMs <= deadline) {
      await sleep(attempts.expiresInMs + 1);
      attempts = await countAttempt();
    }
    if (attempts.value > 1) {
      const seconds = Math.max(Math.ceil(attempts.expiresInMs / 1000), 1);
      return new Rejection(problem('signIn.throttled', { seconds }), Code.rateLimited);
    }
    await this.addFailures(policy, 1);
    return undefined;
  }

  /** Returns the new number of failures. */
  private async addFailures(policy: ThrottlePolicy, amount: number): Promise<number> {
    return (await this.counters.increment(failuresKey(policy), amount, policy.failuresTtlSeconds)).value;
  }
}
