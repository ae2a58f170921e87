import { Jieba } from '@node-rs/jieba';
import { dict } from '@node-rs/jieba/dict';
import { range } from 'es-toolkit';
import { Redis } from 'ioredis';
import type { Connection } from 'mysql2/promise';

const CONNECTIONS = 8;
const WORD = /[\p{L}\p{N}]/u;

/** Builds the baseline index: a Redis set of song ids per word, with one awaited SADD for each word of each song. */
export async function buildSetPerWord(
  mysql: Connection,
  redisUrl: string,
  signal: AbortSignal,
): Promise<void> {
  const jieba = Jieba.withDict(dict);
  const [found] = await mysql.query('SELECT id, title, lyric FROM song');
  const songs = (found as { id: number; title: string; lyric: string }[]).values();
  const work = async (): Promise<void> => {
    const redis = new Redis(redisUrl);
    try {
      for (const { id, title, lyric } of songs) {
        signal.throwIfAborted();
        for (const word of new Set(jieba.cut(`${title}\n${lyric}`)))
          if (WORD.test(word)) await redis.sadd(`w:${word}`, id);
      }
    } finally {
      redis.disconnect();
    }
  };
  await Promise.all(range(CONNECTIONS).map(work));
}
