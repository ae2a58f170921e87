import { ShopUnavailableError, type ShopClient } from '@huojia/catalogue-file';
import type { Language } from '@huojia/messages';
import { ApiError, LONG_TIMEOUT_MS, request } from '../../../api/client';

const RATE_LIMITED = 429;

/** Adapts the browser's API client to the interface that @huojia/catalogue-file uses to call the shop. */
export function createShopClient(token: string, language: Language): ShopClient {
  async function send(path: string, body?: string): Promise<unknown> {
    try {
      return await request(path, {
        body,
        headers: { token, 'accept-language': language },
        timeoutMs: LONG_TIMEOUT_MS,
      });
    } catch (error) {
      const isRetryable = error instanceof ApiError && (error.isOutage || error.code === RATE_LIMITED);
      throw isRetryable ? new ShopUnavailableError(error.message) : error;
    }
  }
  return {
    get: async (path, schema) => schema.parse(await send(path)),
    post: async (path, json, schema) => schema.parse(await send(path, json)),
  };
}
