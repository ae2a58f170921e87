import type { Captcha, CaptchaAnswer, Rejection } from '@huojia/contracts';
import {
  CAPTCHA_TTL_SECONDS,
  createCaptcha,
  formatCaptchaSolution,
  WRONG_CAPTCHA,
} from '@huojia/platform/auth';
import { RedisConnection } from '@huojia/platform/redis';
import { Injectable } from '@nestjs/common';
import { RateLimitsService } from '../rate-limits/rate-limits.service';

const redisKeyOf = (captchaId: string): string => `captcha:${captchaId}`;

/** Issues and verifies the captchas for registration and sign-in. Their solutions are kept in Redis. */
@Injectable()
export class CaptchasService {
  constructor(
    private readonly redis: RedisConnection,
    private readonly rateLimits: RateLimitsService,
  ) {}

  async issue(address: string): Promise<Captcha | Rejection> {
    const rejection = await this.rateLimits.consume('captchas', address);
    if (rejection) return rejection;
    const { captcha, solution } = createCaptcha();
    const key = redisKeyOf(captcha.captchaId);
    await this.redis.call((client) => client.set(key, solution, 'EX', CAPTCHA_TTL_SECONDS));
    return captcha;
  }

  /** A captcha allows one attempt, so it is deleted whether the answer is right or wrong. */
  async verify({ captchaId = '', answer = '' }: CaptchaAnswer): Promise<Rejection | undefined> {
    const key = redisKeyOf(captchaId);
    const replies = await this.redis.call((client) => client.multi().get(key).del(key).exec());
    const [, solution] = replies?.[0] ?? [];
    return solution === formatCaptchaSolution(captchaId, answer) ? undefined : WRONG_CAPTCHA;
  }
}
