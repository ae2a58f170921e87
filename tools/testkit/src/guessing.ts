import { redis } from './servers';

/** Guesses without pause while the work runs, which starts once the guesser has been refused. */
export async function whileGuessing(guess, work) {
  let isOver = false;
  let refused;
  const wasRefused = new Promise((resolve) => (refused = resolve));
  const guessers = Array.from({ length: 3 }, async () => {
    while (!isOver) if ((await guess()).code === 429) refused();
  });
  try {
    await wasRefused;
    return await work();
  } finally {
    isOver = true;
    await Promise.all(guessers);
  }
}

/** Reads the answer to one of user's captchas from Redis. */
export async function solveCaptcha({ captchaId }) {
  return { captchaId, answer: (await redis('GET', `captcha:${captchaId}`)).slice(-4) };
}
