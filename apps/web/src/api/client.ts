/**
 * The HTTP client that the storefront and the console share. It unwraps the services' `{ code, message, data, ok }`
 * response envelope.
 */
import type { Result } from '@huojia/contracts';
import type { WordedProblem } from '@huojia/messages';

/** This is longer than the gateway's own timeout, so it only ends a request when the network is dead. */
const DEFAULT_TIMEOUT_MS = 10_000;
/** The timeout for imports, exports, merges and uploads, for which the gateway waits up to a minute. */
export const LONG_TIMEOUT_MS = 70_000;
const UNAVAILABLE = 503;

/** An error response, with the envelope's code. A network error or a timeout is reported as 503. */
export class ApiError extends Error {
  constructor(
    readonly code: number,
    message: string,
    /** Some responses that are not `ok` still carry data, such as the id of a queued order. */
    readonly data: unknown = null,
    /** The causes, each worded for a person, and with the field that it is about. */
    readonly errors: readonly WordedProblem[] = [],
  ) {
    super(message);
  }

  get isOutage(): boolean {
    return this.code >= 500;
  }
}

export interface RequestOptions {
  /** The default is GET, or POST when there is a body. */
  method?: 'PUT' | 'DELETE';
  /** An object is serialised to JSON. A string must already be JSON. */
  body?: object | FormData | string;
  headers?: Record<string, string>;
  signal?: AbortSignal;
  timeoutMs?: number;
}

function encodeBody({ body, headers: given }: RequestOptions): RequestInit {
  // The page's language may differ from the browser's. A worker has no document, and passes the header itself.
  const headers =
    typeof document === 'undefined' ? given : { 'accept-language': document.documentElement.lang, ...given };
  if (body === undefined || body instanceof FormData) return { body, headers };
  return {
    body: typeof body === 'string' ? body : JSON.stringify(body),
    headers: { 'content-type': 'application/json', ...headers },
  };
}

/** Sends a request and returns the `data` of the response. Throws an ApiError if the response is not `ok`. */
export async function request<T>(path: string, options: RequestOptions = {}): Promise<T> {
  const { method, body, signal, timeoutMs = DEFAULT_TIMEOUT_MS } = options;
  if (signal?.aborted) throw new DOMException('The request was cancelled', 'AbortError');
  // The timeout and the caller's signal are combined manually, because many in-app browsers lack AbortSignal.any.
  const controller = new AbortController();
  const abort = (): void => controller.abort();
  const timer = setTimeout(abort, timeoutMs);
  signal?.addEventListener('abort', abort);
  let result: Result<T>;
  try {
    const response = await fetch(path, {
      method: method ?? (body ? 'POST' : 'GET'),
      ...encodeBody(options),
      signal: controller.signal,
    });
    result = (await response.json()) as Result<T>;
  } catch (error) {
    throw signal?.aborted ? error : new ApiError(UNAVAILABLE, String(error));
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener('abort', abort);
  }
  if (result.ok) return result.data;
  const message = result.errors?.map((error) => error.message).join('; ') ?? result.message;
  throw new ApiError(result.code, message, result.data, result.errors);
}
