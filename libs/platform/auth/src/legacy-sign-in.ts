import { API_KEY_PREFIX, Code, Rejection, STAFF_TOKEN_PREFIX } from '@huojia/contracts';
import { problem } from '@huojia/messages';
import { callWithDeadline, DependencyUnavailableError, networkOf } from '@huojia/platform/runtime';
import { parse as parseJson } from 'lossless-json';
import { LRUCache } from 'lru-cache';
import { hash } from 'node:crypto';
import { RateLimiterMemory } from 'rate-limiter-flexible';
import { Pool } from 'undici';
import { z } from 'zod';
import { isShopperId, type Shopper } from './shopper-tokens';

const DEPENDENCY = "The old shop's sign-in";
const USER_INFO_PATH = '/api/user/passport/auth/getUserInfo';
/** A shopper who signs out of the old shop is signed out here within this time. */
const TTL_MS = 30_000;
const MAX_CACHED_TOKENS = 200_000;
/** This is shorter than the gateway's own limit. */
const TIMEOUT_MS = 1200;
const MAX_CONNECTIONS = 64;
const MAX_RESPONSE_BYTES = 256 * 1024;
/** Anyone can make up tokens, and each one costs the old shop a request. */
const UNKNOWN_TOKENS_PER_CLIENT = { points: 200, duration: 10 };
const TOO_MANY = new Rejection(problem('legacySignIn.tooManyTokens', {}, 'token'), Code.rateLimited);
/** gmall gives 209 for a token that was issued to another address. */
const SIGNED_OUT_CODES = ['208', '209', '401', '403'];
/** Many shops fill in the phone number as the nickname, and posts show the name to everyone. */
const LOOKS_LIKE_PHONE = /(\d[\s-]?){7}/;

const text = z.string().nullish().catch(undefined);
const UserInfo = z.object({
  code: z.string(),
  data: z.object({ id: text, userId: text, nickName: text }).nullish().catch(undefined),
});

interface Lookup {
  token: string;
  address: string;
}

/** Asks a gmall shop who holds one of its tokens. */
export class LegacySignIn {
  private readonly pool: Pool;
  private readonly unknownTokens = new RateLimiterMemory(UNKNOWN_TOKENS_PER_CLIENT);
  private readonly holders = new LRUCache<string, Shopper | false, Lookup>({
    max: MAX_CACHED_TOKENS,
    ttl: TTL_MS,
    fetchMethod: (_key, _stale, { context }) => this.ask(context),
    // Otherwise a lookup that is evicted while in flight would fail.
    ignoreFetchAbort: true,
  });

  constructor(url: string) {
    this.pool = new Pool(new URL(url).origin, {
      connections: MAX_CONNECTIONS,
      maxResponseSize: MAX_RESPONSE_BYTES,
    });
  }

  /** Returns false if the token is not valid. */
  async findHolder(token: string, address: string): Promise<Shopper | false | Rejection> {
    if (token.startsWith(API_KEY_PREFIX) || token.startsWith(STAFF_TOKEN_PREFIX)) return false;
    // gmall ties a token to the address that signed in, so the answer holds only for that address.
    const key = hash('sha256', `${address} ${token}`, 'base64url');
    const cached = this.holders.get(key);
    if (cached !== undefined) return cached;
    const client = networkOf(address);
    const isAllowed = await this.unknownTokens.consume(client).then(
      () => true,
      () => false,
    );
    const holder = isAllowed ? await this.holders.forceFetch(key, { context: { token, address } }) : TOO_MANY;
    // A failed lookup keeps its point too, because many gmall gateways fail with 500 on an unknown token.
    if (holder) await this.unknownTokens.reward(client);
    return holder;
  }

  close(): Promise<void> {
    return this.pool.destroy();
  }

  private async ask({ token, address }: Lookup): Promise<Shopper | false> {
    const request = async (signal: AbortSignal): Promise<Shopper | false> => {
      const headers = { token, 'x-forwarded-for': address, accept: 'application/json' };
      const { statusCode, body } = await this.pool.request({
        method: 'GET',
        path: USER_INFO_PATH,
        headers,
        signal,
      });
      return readHolder(statusCode, await body.text());
    };
    return callWithDeadline(DEPENDENCY, request, TIMEOUT_MS).catch((error: unknown) => {
      throw error instanceof DependencyUnavailableError
        ? error
        : new DependencyUnavailableError(DEPENDENCY, error);
    });
  }
}

/** Throws unless the response is clear, because a storefront discards a token that it is told is not valid. */
export function readHolder(status: number, body: string): Shopper | false {
  if (SIGNED_OUT_CODES.includes(String(status))) return false;
  if (status !== 200) throw new Error(`getUserInfo gave HTTP ${status}`);
  // Numbers stay text. A Java Long may have more digits than a double, and rounding would merge two shoppers.
  const { code, data } = UserInfo.parse(parseJson(body, null, (digits) => digits));
  if (SIGNED_OUT_CODES.includes(code) || (code === '200' && !data)) return false;
  if (code !== '200') throw new Error(`getUserInfo gave code ${code}`);
  const id = data?.id ?? data?.userId ?? '';
  if (!isShopperId(id)) throw new Error('getUserInfo gave no id or userId of up to 64 characters');
  const name = data?.nickName?.normalize('NFKC').trim();
  return { id, name: name && !LOOKS_LIKE_PHONE.test(name) ? data?.nickName?.trim() : undefined };
}
