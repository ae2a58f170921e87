import { request as httpRequest } from 'undici';
import type { ScratchShop } from './scratch-shop';

const TIMEOUT_MS = 10_000;

export interface ApiResponse<Data> {
  /** The envelope's code, or 0 if there was no response. */
  code: number;
  message: string;
  data: Data;
}

/** An HTTP client for a scratch shop. A request is a GET, or a POST if it has a body. */
export class ShopApi {
  private token = '';

  private constructor(private readonly shop: ScratchShop) {}

  static async signIn(shop: ScratchShop): Promise<ShopApi> {
    const api = new ShopApi(shop);
    const credentials = {
      username: shop.setting('ADMIN_USERNAME'),
      password: shop.setting('ADMIN_PASSWORD'),
    };
    api.token = (await api.requestData<{ token: string }>('/admin/acl/index/login', credentials)).token;
    return api;
  }

  /** Sends a request through the gateway, with the staff token on admin routes. It never throws. */
  request<Data>(
    path: string,
    body?: object,
    extraHeaders: Record<string, string> = {},
    method?: string,
  ): Promise<ApiResponse<Data>> {
    const headers = path.startsWith('/admin/') ? { token: this.token, ...extraHeaders } : extraHeaders;
    return send(this.shop.setting('HUOJIA_URL') + path, headers, body, method);
  }

  requestAsShopper<Data>(
    token: string,
    url: string,
    method?: string,
    body?: object,
  ): Promise<ApiResponse<Data>> {
    return send(url, { token }, body, method);
  }

  requestInnerList(route: string): Promise<ApiResponse<unknown>> {
    const headers = { 'x-inner-key': this.shop.setting('INNER_KEY') };
    return send(`${this.shop.setting('LIST_URL')}/api/list/inner/${route}`, headers);
  }

  /** Like `request`, but returns only the data, and throws unless the code is 200. */
  async requestData<Data>(
    path: string,
    body?: object,
    extraHeaders?: Record<string, string>,
    method?: string,
  ): Promise<Data> {
    const { code, message, data } = await this.request<Data>(path, body, extraHeaders, method);
    if (code !== 200) throw new Error(`${path} gave ${code}: ${message}`);
    return data;
  }
}

async function send<Data>(
  url: string,
  headers: Record<string, string>,
  body?: object,
  method = body ? 'POST' : 'GET',
): Promise<ApiResponse<Data>> {
  try {
    const response = await httpRequest(url, {
      method,
      headers: body ? { ...headers, 'content-type': 'application/json' } : headers,
      body: body && JSON.stringify(body),
      headersTimeout: TIMEOUT_MS,
      bodyTimeout: TIMEOUT_MS,
    });
    return (await response.body.json()) as ApiResponse<Data>;
  } catch (error) {
    return { code: 0, message: String(error), data: null as Data };
  }
}
