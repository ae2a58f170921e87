import { Code } from '@huojia/contracts';
import { Pool } from 'undici';

const TIMEOUT_MS = 10_000;
/** The code of a call that got no response. */
const NO_RESPONSE = 0;

export interface Call {
  path: string;
  /** A call with none is a GET. */
  body?: string;
}

/** Calls the gateway from one loopback address, and accepts gzip as a browser does. */
export class GatewayClient {
  private readonly pool: Pool;

  constructor(url: string, localAddress: string) {
    this.pool = new Pool(url, { localAddress, headersTimeout: TIMEOUT_MS, bodyTimeout: TIMEOUT_MS });
  }

  /** Gives the HTTP status, or the envelope's code, since bad input comes with HTTP 200. */
  async send({ path, body }: Call): Promise<number> {
    try {
      const headers = { 'accept-encoding': 'gzip' };
      const response = await this.pool.request({ path, method: body ? 'POST' : 'GET', headers, body });
      const bytes = Buffer.from(await response.body.arrayBuffer());
      // An error is too short to be compressed, and unpacking results would take cores from the shop.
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
