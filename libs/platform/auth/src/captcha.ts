import { Code, Rejection, type Captcha } from '@huojia/contracts';
import { problem } from '@huojia/messages';
import { randomInt, randomUUID } from 'node:crypto';
import { drawCaptchaImage } from './captcha-image';

export const CAPTCHA_TTL_SECONDS = 120;

export const WRONG_CAPTCHA = new Rejection(problem('captcha.wrong', {}, 'answer'), Code.wrongCaptcha);

const DIGIT_COUNT = 4;

/** Returns the captcha to send to the client, and the solution to store until the client responds. */
export function createCaptcha(): { captcha: Captcha; solution: string } {
  const captchaId = randomUUID();
  const digits = Array.from({ length: DIGIT_COUNT }, () => randomInt(10));
  const image = `data:image/png;base64,${drawCaptchaImage(digits).toString('base64')}`;
  return { captcha: { captchaId, image }, solution: formatCaptchaSolution(captchaId, digits.join('')) };
}

/**
 * Puts a client's answer in the form of a stored solution, so that the two can be compared. It is normalised because a
 * Chinese keyboard may type full-width digits.
 */
export function formatCaptchaSolution(captchaId: string, answer: string): string {
  return `${captchaId} ${answer.normalize('NFKC').trim()}`;
}
