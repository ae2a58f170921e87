import { settings } from './home';

/** A GET, or a POST when there is a body. Gives the envelope, with the HTTP status and headers beside it. */
export async function call(url, body, headers = {}, method = body === undefined ? 'GET' : 'POST') {
  const response = await fetch(new URL(url, settings.HUOJIA_URL), {
    method,
    headers: { 'content-type': 'application/json', ...headers },
    body: typeof body === 'object' ? JSON.stringify(body) : body,
  });
  return { ...JSON.parse(await response.text()), status: response.status, headers: response.headers };
}

export async function dataOf(answer) {
  const { code, message, data } = await answer;
  if (code !== 200) throw new Error(`Refused with ${code}: ${message}`);
  return data;
}

export const credentials = { username: settings.ADMIN_USERNAME, password: settings.ADMIN_PASSWORD };

let token;
export const useStaffToken = (signed) => void (token = signed);
export async function staffToken() {
  return (token ??= (await dataOf(call('/admin/acl/index/login', credentials))).token);
}

export const asStaff = async (url, body, method) => call(url, body, { token: await staffToken() }, method);

export const innerList = (route, body, listUrl = settings.LIST_URL) =>
  call(`${listUrl}/api/list/inner/${route}`, body, { 'x-inner-key': settings.INNER_KEY });

export async function innerProduct(route) {
  const url = `${settings.PRODUCT_URL}/api/product/inner/${route}`;
  return JSON.parse(await (await fetch(url, { headers: { 'x-inner-key': settings.INNER_KEY } })).text());
}

export const search = (param) => dataOf(call('/api/list', param));
export const itemPage = (skuId) => dataOf(call(`/api/item/${skuId}`));
export const updateSku = (sku) => dataOf(asStaff('/admin/product/updateSkuInfo', sku));

/** The sum of a metric's series whose labels contain the given text. */
export async function metric(serviceUrl, name, labels = '') {
  const lines = (await (await fetch(`${serviceUrl}/metrics`)).text()).split('\n');
  return lines
    .filter((line) => line.split(/[{ ]/)[0] === name && line.includes(labels))
    .reduce((sum, line) => sum + Number(line.split(' ').at(-1)), 0);
}
