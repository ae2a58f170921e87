import type { Result } from '@huojia/contracts';

/** Longer than the gateway waits, so this only ends a call on a dead network. */
const CALL_LIMIT_MS = 10_000;
/** Likewise for imports, exports, merges and uploads, for which the gateway waits up to a minute. */
export const LONG_CALL_LIMIT_MS = 70_000;
const UNAVAILABLE = 503;

/** A refusal or an outage, with the envelope's code. No answer at all counts as 503. */
export class CallFailed extends Error {
  constructor(
    readonly code: number,
    message: string,
    /** A few answers that are not `ok` still carry some, such as the id of a queued order. */
    readonly data: unknown = null,
  ) {
    super(message);
  }

  get isOutage(): boolean {
    return this.code >= 500;
  }
}

export interface CallOptions {
  /** GET, or POST when there is a body. */
  method?: 'PUT' | 'DELETE';
  /** A string is JSON already. */
  body?: object | FormData | string;
  headers?: Record<string, string>;
  signal?: AbortSignal;
  limitMs?: number;
}

function encode({ body, headers }: CallOptions): RequestInit {
  if (body === undefined || body instanceof FormData) return { body, headers };
  return {
    body: typeof body === 'string' ? body : JSON.stringify(body),
    headers: { 'content-type': 'application/json', ...headers },
  };
}

/** Gives the `data` of the answer. */
export async function call<T>(path: string, options: CallOptions = {}): Promise<T> {
  const { method, body, signal, limitMs = CALL_LIMIT_MS } = options;
  // By hand, since the browsers inside many phone apps have no AbortSignal.any.
  const ending = new AbortController();
  const end = (): void => ending.abort();
  const timer = setTimeout(end, limitMs);
  signal?.addEventListener('abort', end);
  let result: Result<T>;
  try {
    const response = await fetch(path, {
      method: method ?? (body ? 'POST' : 'GET'),
      ...encode(options),
      signal: ending.signal,
    });
    result = (await response.json()) as Result<T>;
  } catch (error) {
    throw signal?.aborted ? error : new CallFailed(UNAVAILABLE, String(error));
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener('abort', end);
  }
  if (!result.ok) throw new CallFailed(result.code, result.message, result.data);
  return result.data;
}
