import { Code } from '@huojia/contracts';
import { Pool } from 'undici';

const TIMEOUT_MS = 10_000;
/** The code that stands for a request that got no response. */
const NO_RESPONSE = 0;

export interface HttpRequest {
  path: string;
  /** A request without a body is a GET. */
  body?: string;
}

/** Calls the gateway from one loopback address, and accepts gzip as a browser does. */
export class GatewayClient {
  private readonly pool: Pool;

  constructor(url: string, localAddress: string) {
    this.pool = new Pool(url, { localAddress, headersTimeout: TIMEOUT_MS, bodyTimeout: TIMEOUT_MS });
  }

  /** Returns the HTTP status, or the envelope's code if the status is 200, as it is for invalid input. */
  async send({ path, body }: HttpRequest): Promise<number> {
    try {
      const headers = { 'accept-encoding': 'gzip' };
      const response = await this.pool.request({ path, method: body ? 'POST' : 'GET', headers, body });
      const bytes = Buffer.from(await response.body.arrayBuffer());
      // A compressed body must be a result, because errors are too short to compress. Inflating it would take CPU from
      // the shop.
      if (response.statusCode !== 200 || response.headers['content-encoding']) return response.statusCode;
      return (JSON.parse(bytes.toString()) as { code?: number }).code ?? Code.ok;
    } catch {
      return NO_RESPONSE;
    }
  }

  close(): Promise<void> {
    return this.pool.close();
  }
}
