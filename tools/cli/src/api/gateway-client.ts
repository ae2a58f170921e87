import { ShopUnavailableError, type ShopClient } from '@huojia/catalogue-file';
import { Code, deviceCookieName, deviceTokenInput, ErrorDetail } from '@huojia/contracts';
import { problem, type Problem } from '@huojia/messages';
import { createHmac } from 'node:crypto';
import { z } from 'zod';
import { CommandError } from '../command-error';
import type { Settings } from '../home/home';
import { commandLanguage, say } from '../terminal/language';

/** This is just above the gateway's own longest timeout. */
const REQUEST_TIMEOUT_MS = 70_000;

const Envelope = z.object({
  code: z.number(),
  message: z.string(),
  data: z.unknown(),
  errors: z.array(ErrorDetail).optional(),
});

export class ShopOutageError extends ShopUnavailableError {
  constructor(readonly problem: Problem) {
    super(say(problem));
  }
}

/** An HTTP client for the shop's API. It goes through the gateway, like any other client. */
export class GatewayClient implements ShopClient {
  constructor(
    private readonly url: string,
    readonly signal?: AbortSignal,
    private readonly headers: Record<string, string> = {},
  ) {}

  static async signIn(settings: Settings, signal?: AbortSignal): Promise<GatewayClient> {
    // The command presents a trusted-device cookie, so that other people's failed sign-ins from this address do not
    // throttle it.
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

  get<T>(path: string, schema: z.ZodType<T>): Promise<T> {
    return this.request('GET', path, undefined, schema);
  }

  post<T>(path: string, json: string, schema: z.ZodType<T>): Promise<T> {
    return this.request('POST', path, json, schema);
  }

  async put(path: string): Promise<void> {
    await this.request('PUT', path, undefined, z.unknown());
  }

  async delete(path: string): Promise<void> {
    await this.request('DELETE', path, undefined, z.unknown());
  }

  /** Returns the `data` field of the response envelope, validated against the schema. */
  private async request<T>(
    method: string,
    path: string,
    json: string | undefined,
    schema: z.ZodType<T>,
  ): Promise<T> {
    const { status, body } = await this.send(method, path, json);
    const envelope = Envelope.safeParse(body).data;
    if (envelope?.code === Code.ok) return schema.parse(envelope.data);
    const cause = envelope?.message ?? `HTTP ${status}`;
    if (status > 500 || status === Code.rateLimited) {
      throw new ShopOutageError(problem('command.shopUnavailable', { kind: 'busy', path, cause }));
    }
    throw new CommandError(problem('command.shopRefused', { path, cause }), 1, envelope?.errors);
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
        headers: { 'content-type': 'application/json', 'accept-language': commandLanguage, ...this.headers },
        body: json,
        signal: this.signal ? AbortSignal.any([this.signal, timeout]) : timeout,
      });
      const isJson = response.headers.get('content-type')?.includes('json');
      return { status: response.status, body: await (isJson ? response.json() : response.text()) };
    } catch {
      this.signal?.throwIfAborted();
      throw new ShopOutageError(problem('command.shopUnavailable', { kind: 'silent', url: this.url }));
    }
  }
}
