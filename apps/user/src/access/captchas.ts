import { CAPTCHA_SECONDS, newCaptcha, proofOf } from '@huojia/captcha';
import { Code, Refusal, type Captcha, type CaptchaAnswer } from '@huojia/model';
import { RedisConnection } from '@huojia/redis';
import { Injectable } from '@nestjs/common';
import { RateLimits } from './rate-limits';

const WRONG_CAPTCHA = new Refusal(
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

  async issue(address: string): Promise<Captcha | Refusal> {
    const refusal = await this.limits.count('captchas', address);
    if (refusal) return refusal;
    const { captcha, proof } = newCaptcha();
    await this.redis.call((client) => client.set(keyOf(captcha.captchaId), proof, 'EX', CAPTCHA_SECONDS));
    return captcha;
  }

  /** Any answer uses the captcha up. */
  async check({ captchaId = '', answer = '' }: CaptchaAnswer): Promise<Refusal | undefined> {
    const key = keyOf(captchaId);
    const [[, proof] = []] =
      (await this.redis.call((client) => client.multi().get(key).del(key).exec())) ?? [];
    return proof === proofOf(captchaId, answer) ? undefined : WRONG_CAPTCHA;
  }
}
