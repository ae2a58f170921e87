import { splitCredentials } from '@huojia/platform/runtime';
import { Pool } from 'undici';

/**
 * The peers' client for their servers. It takes less CPU than `fetch` or the vendors' clients, and asks for no
 * compression, which on loopback only adds time.
 */
export class JsonClient {
  private readonly pool: Pool;
  private readonly headers: Record<string, string>;

  constructor(address: string, headers: Record<string, string> = {}) {
    const credentials = splitCredentials(address);
    this.pool = new Pool(new URL(credentials.url).origin, { headersTimeout: 0 });
    this.headers = { ...credentials.headers, ...headers };
  }

  send<Body>(method: string, path: string, body?: object): Promise<Body> {
    return this.request(method, path, 'application/json', body && JSON.stringify(body));
  }

  /** Posts newline-delimited JSON. */
  sendLines<Body>(path: string, lines: readonly object[]): Promise<Body> {
    const body = lines.map((line) => `${JSON.stringify(line)}\n`).join('');
    return this.request('POST', path, 'application/x-ndjson', body);
  }

  private async request<Body>(method: string, path: string, type: string, body?: string): Promise<Body> {
    const headers = body === undefined ? this.headers : { ...this.headers, 'content-type': type };
    const response = await this.pool.request({ method, path, headers, body });
    if (response.statusCode >= 300) throw new Error(`${method} ${path}: ${await response.body.text()}`);
    return (await response.body.json()) as Body;
  }
}
