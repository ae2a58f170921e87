import type { CaptchaAnswer, Realm } from '@huojia/contracts';

/** Who is trying to sign in, and from where. It decides which throttles apply. */
export interface SignInAttempt {
  realm: Realm;
  /** The username or phone number. It may belong to no account. */
  account: string;
  address: string;
  /** Whether this browser has signed in to the account before. If so, other clients' failures do not slow it down. */
  isKnownDevice: boolean;
  captcha?: CaptchaAnswer;
}
