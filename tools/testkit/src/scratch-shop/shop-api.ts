import { request as httpRequest } from 'undici';
import type { ScratchShop } from './scratch-shop';

const TIMEOUT_MS = 10_000;

export interface ApiResponse<Data> {
  /** The envelope's code, or 0 when no answer came. */
  code: number;
  message: string;
  data: Data;
}

/** The shop over HTTP. A call is a GET, or a POST when it has a body. */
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

  /** Through the gateway, and as staff only where the path needs it. Never throws. */
  request<Data>(path: string, body?: object): Promise<ApiResponse<Data>> {
    const headers: Record<string, string> = path.startsWith('/admin/') ? { token: this.token } : {};
    return send(this.shop.setting('HUOJIA_URL') + path, headers, body);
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

  async requestData<Data>(path: string, body?: object): Promise<Data> {
    const { code, message, data } = await this.request<Data>(path, body);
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
