import { ShopUnavailableError, type ShopClient } from '@huojia/catalogue-file';
import { call, CallFailed, LONG_CALL_LIMIT_MS } from '../../../api/call';

const RATE_LIMITED = 429;

export function shopFor(token: string): ShopClient {
  async function ask(path: string, body?: string): Promise<unknown> {
    try {
      return await call(path, { body, headers: { token }, limitMs: LONG_CALL_LIMIT_MS });
    } catch (error) {
      const mayPass = error instanceof CallFailed && (error.isOutage || error.code === RATE_LIMITED);
      throw mayPass ? new ShopUnavailableError(error.message) : error;
    }
  }
  return {
    get: async (path, data) => data.parse(await ask(path)),
    post: async (path, json, data) => data.parse(await ask(path, json)),
  };
}
