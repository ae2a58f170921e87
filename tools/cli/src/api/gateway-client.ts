import { ShopUnavailableError, type ShopClient } from '@huojia/catalogue-file';
import { Code, deviceCookieName, deviceTokenInput } from '@huojia/contracts';
import { createHmac } from 'node:crypto';
import { z } from 'zod';
import { CommandError } from '../command-error';
import type { Settings } from '../home/home';

/** Just over the longest that the gateway itself waits. */
const REQUEST_TIMEOUT_MS = 70_000;

const Envelope = z.object({ code: z.number(), message: z.string(), data: z.unknown() });

/** The shop's HTTP API, as any other client sees it. */
export class GatewayClient implements ShopClient {
  constructor(
    private readonly url: string,
    readonly signal?: AbortSignal,
    private readonly headers: Record<string, string> = {},
  ) {}

  static async signIn(settings: Settings, signal?: AbortSignal): Promise<GatewayClient> {
    // The command counts as a known device, so that others' failed sign-ins from this address do not delay it.
    const deviceToken = createHmac('sha256', settings.STAFF_JWT_SECRET)
      .update(deviceTokenInput('staff', settings.ADMIN_USERNAME))
      .digest('base64url');
    const cookie = `${deviceCookieName('staff')}=${deviceToken}`;
    const { token } = await new GatewayClient(settings.HUOJIA_URL, signal, { cookie }).post(
      '/admin/acl/index/login',
      JSON.stringify({ username: settings.ADMIN_USERNAME, password: settings.ADMIN_PASSWORD }),
      z.object({ token: z.string() }),
    );
    return new GatewayClient(settings.HUOJIA_URL, signal, { token });
  }

  get<T>(path: string, data: z.ZodType<T>): Promise<T> {
    return this.request('GET', path, undefined, data);
  }

  post<T>(path: string, json: string, data: z.ZodType<T>): Promise<T> {
    return this.request('POST', path, json, data);
  }

  async put(path: string): Promise<void> {
    await this.request('PUT', path, undefined, z.unknown());
  }

  /** Gives the `data` of the answer. */
  private async request<T>(
    method: string,
    path: string,
    json: string | undefined,
    data: z.ZodType<T>,
  ): Promise<T> {
    const { status, body } = await this.send(method, path, json);
    const envelope = Envelope.safeParse(body).data;
    if (envelope?.code === Code.ok) return data.parse(envelope.data);
    const cause = envelope?.message ?? `HTTP ${status}`;
    if (status > 500 || status === Code.rateLimited) {
      throw new ShopUnavailableError(`The shop cannot answer ${path} now (${cause}). See \`huojia status\`.`);
    }
    throw new CommandError(`The shop refused ${path}: ${cause}`);
  }

  private async send(
    method: string,
    path: string,
    json: string | undefined,
  ): Promise<{ status: number; body: unknown }> {
    const timeout = AbortSignal.timeout(REQUEST_TIMEOUT_MS);
    try {
      const response = await fetch(this.url + path, {
        method,
        headers: { 'content-type': 'application/json', ...this.headers },
        body: json,
        signal: this.signal ? AbortSignal.any([this.signal, timeout]) : timeout,
      });
      const isJson = response.headers.get('content-type')?.includes('json');
      return { status: response.status, body: await (isJson ? response.json() : response.text()) };
    } catch {
      this.signal?.throwIfAborted();
      throw new ShopUnavailableError(`Nothing answers at ${this.url}. Start the shop with \`huojia up\`.`);
    }
  }
}
