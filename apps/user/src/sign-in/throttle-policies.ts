import type { SignInAttempt } from './sign-in-attempt';

export interface ThrottlePolicy {
  /** Attempts with the same key share their counters. */
  key: string[];
  /** How many attempts may fail before further ones are spaced out. */
  freeFailures: number;
  failuresTtlSeconds: number;
  /** The time between two attempts, given the number of failures beyond the free ones. */
  intervalSeconds: (excessFailures: number) => number;
}

/** Limits one address that guesses at one account. The interval doubles with every ten failures, up to a minute. */
export const perAccountPolicy = (attempt: SignInAttempt): ThrottlePolicy => ({
  key: [attempt.realm, attempt.address, groupOf(attempt), attempt.account],
  freeFailures: 10,
  failuresTtlSeconds: 86_400,
  intervalSeconds: (excessFailures) => Math.min(2 ** Math.floor(excessFailures / 10), 60),
});

/** Limits one address that tries many accounts. The interval stays short, since a whole office may share an address. */
export const perAddressPolicy = (attempt: SignInAttempt): ThrottlePolicy => ({
  key: [attempt.realm, attempt.address, groupOf(attempt)],
  freeFailures: 100,
  failuresTtlSeconds: 900,
  intervalSeconds: () => 1,
});

/** Each group has its own counters, so a failing script does not slow down a known device or a person with a captcha. */
function groupOf({ isKnownDevice, captcha }: SignInAttempt): string {
  if (isKnownDevice) return 'known device';
  return captcha?.captchaId ? 'captcha' : 'other';
}
