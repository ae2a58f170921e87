import { redis } from './servers';

const GUESSER_COUNT = 3;

/** Calls `guess` in a loop, and runs the work once the guesses are being throttled. They go on until the work ends. */
export async function whileGuessing(guess, work) {
  let isFinished = false;
  let onThrottled;
  const throttled = new Promise((resolve) => {
    onThrottled = resolve;
  });
  const guessers = Array.from({ length: GUESSER_COUNT }, async () => {
    while (!isFinished) {
      if ((await guess()).code === 429) onThrottled();
    }
  });
  try {
    await throttled;
    return await work();
  } finally {
    isFinished = true;
    await Promise.all(guessers);
  }
}

/** Solves a captcha of the user service by reading its solution from Redis. */
export async function solveCaptcha({ captchaId }) {
  return { captchaId, answer: (await redis('GET', `captcha:${captchaId}`)).slice(-4) };
}
