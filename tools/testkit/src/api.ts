/** HTTP calls to the shop's gateway, or to the service that `useService` has booted. */
import { checkResponse } from './check-response';
import { settings } from './home';

let language;

/** Sends `Accept-Language: zh` with every call that the work makes. */
export async function inChinese(work) {
  language = { 'accept-language': 'zh-CN,zh;q=0.9' };
  try {
    return await work();
  } finally {
    language = undefined;
  }
}

/** Sends a GET, or a POST when there is a body. Returns the envelope's fields, with the HTTP status and headers. */
export async function call(url, body, headers = {}, method = body === undefined ? 'GET' : 'POST') {
  const response = await fetch(new URL(url, settings.HUOJIA_URL), {
    method,
    headers: { 'content-type': 'application/json', ...language, ...headers },
    body: typeof body === 'object' ? JSON.stringify(body) : body,
  });
  const json = JSON.parse(await response.text());
  await checkResponse(method, url, response.status, json);
  return { ...json, status: response.status, headers: response.headers };
}

/** Returns a response's data, and throws if the request was rejected. */
export async function dataOf(response) {
  const { code, message, data } = await response;
  if (code !== 200) throw new Error(`Rejected with ${code}: ${message}`);
  return data;
}

export const credentials = { username: settings.ADMIN_USERNAME, password: settings.ADMIN_PASSWORD };

let token;

/** Sets the token that `asStaff` sends. With none, it signs in as the built-in admin. */
export function useStaffToken(signed) {
  token = signed;
}

export async function staffToken() {
  token ??= (await dataOf(call('/admin/acl/index/login', credentials))).token;
  return token;
}

export const asStaff = async (url, body, method) => call(url, body, { token: await staffToken() }, method);

/** Calls an inner route of list, as another service would. */
export const innerList = (route, body, listUrl = settings.LIST_URL) =>
  call(`${listUrl}/api/list/inner/${route}`, body, { 'x-inner-key': settings.INNER_KEY });

/** Reads an inner route of product, which responds with no envelope. */
export async function innerProduct(route) {
  const url = `${settings.PRODUCT_URL}/api/product/inner/${route}`;
  return JSON.parse(await (await fetch(url, { headers: { 'x-inner-key': settings.INNER_KEY } })).text());
}

export const search = (param) => dataOf(call('/api/list', param));
export const itemPage = (skuId) => dataOf(call(`/api/item/${skuId}`));
export const updateSku = (sku) => dataOf(asStaff('/admin/product/updateSkuInfo', sku));

/** Returns the sum of a metric's series whose labels contain the given text. */
export async function metric(serviceUrl, name, labels = '') {
  const lines = (await (await fetch(`${serviceUrl}/metrics`)).text()).split('\n');
  return lines
    .filter((line) => line.split(/[{ ]/)[0] === name && line.includes(labels))
    .reduce((sum, line) => sum + Number(line.split(' ').at(-1)), 0);
}
