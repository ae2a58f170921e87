import { Pool } from 'undici';

const TIMEOUT_MS = 10_000;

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

  /** Gives the HTTP status. The body is read but not unpacked, which would take cores from the shop. */
  async send({ path, body }: Call): Promise<number> {
    const headers = { 'accept-encoding': 'gzip' };
    const response = await this.pool.request({ path, method: body ? 'POST' : 'GET', headers, body });
    await response.body.arrayBuffer();
    return response.statusCode;
  }

  close(): Promise<void> {
    return this.pool.close();
  }
}
