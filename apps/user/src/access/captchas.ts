import { Code, Rejection, type Captcha, type CaptchaAnswer } from '@huojia/contracts';
import { CAPTCHA_TTL_SECONDS, createCaptcha, formatCaptchaSolution } from '@huojia/platform/auth';
import { RedisConnection } from '@huojia/platform/redis';
import { Injectable } from '@nestjs/common';
import { RateLimits } from './rate-limits';

const WRONG_CAPTCHA = new Rejection(
  'answer: is wrong, or its captcha has expired or been used. Get a new one',
  Code.wrongCaptcha,
);

const keyOf = (captchaId: string): string => `captcha:${captchaId}`;

/** The captchas of registration and sign-in. */
@Injectable()
export class Captchas {
  constructor(
    private readonly redis: RedisConnection,
    private readonly limits: RateLimits,
  ) {}

  async issue(address: string): Promise<Captcha | Rejection> {
    const refusal = await this.limits.count('captchas', address);
    if (refusal) return refusal;
    const { captcha, solution: proof } = createCaptcha();
    await this.redis.call((client) => client.set(keyOf(captcha.captchaId), proof, 'EX', CAPTCHA_TTL_SECONDS));
    return captcha;
  }

  /** Any answer uses the captcha up. */
  async check({ captchaId = '', answer = '' }: CaptchaAnswer): Promise<Rejection | undefined> {
    const key = keyOf(captchaId);
    const [[, proof] = []] =
      (await this.redis.call((client) => client.multi().get(key).del(key).exec())) ?? [];
    return proof === formatCaptchaSolution(captchaId, answer) ? undefined : WRONG_CAPTCHA;
  }
}
