/** Calls to product's staff routes. */
import { asStaff, call, credentials, dataOf } from './api';
import { checkResponse } from './check-response';
import { settings } from './home';
import { uniqueName } from './stock';

/** Calls a route under /admin/product as the built-in admin, and returns the whole response. */
export const ask = (route, body?, method?) => asStaff(`/admin/product/${route}`, body, method);
/** Like `ask`, but it returns only the data, and throws if the call is rejected. */
export const admin = (route, body?, method?) => dataOf(ask(route, body, method));
/** Like `ask`, but it expects the input to be rejected, and returns the message. */
export const rejectionOf = async (route, body?, method?) => {
  const { code, message } = await ask(route, body, method);
  expect(code).toBe(201);
  return message;
};

/** Creates a category on each level, each under the one before, and returns their ids. */
export async function newCategories(names = [uniqueName(), '中类', '小类']) {
  const ids = [];
  for (const [index, name] of names.entries())
    ids.push((await admin('saveCategory', { level: index + 1, name, parentId: ids.at(-1) })).id);
  return ids;
}

/** A valid image of one pixel. */
export const PNG = Buffer.from(
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==',
  'base64',
);

export async function upload(content, headers, prefix = '', field = 'file') {
  const body = new FormData();
  body.set(field, new Blob([content], { type: 'image/png' }), '../图.png');
  const response = await fetch(`${settings.HUOJIA_URL}${prefix}/admin/product/fileUpload`, {
    method: 'POST',
    body,
    headers,
  });
  const json = await response.json();
  await checkResponse('POST', response.url, response.status, json);
  return { ...json, status: response.status };
}

export async function signIn(account = credentials) {
  const { data, headers } = await call('/admin/acl/index/login', account);
  return {
    token: data.token,
    setCookie: headers.get('set-cookie'),
    cookie: headers.get('set-cookie').split(';')[0],
  };
}
