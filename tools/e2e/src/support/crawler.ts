import { settings } from '@huojia/testkit/home';
import { parseHead, parseXmlRecords } from '@huojia/testkit/markup';
import { once } from 'node:events';
import { get } from 'node:http';
import { text } from 'node:stream/consumers';

/** Requests a path from the gateway. Unlike `fetch`, it can send any Host header. */
export async function download(path, headers = {}) {
  const [response] = await once(get(settings.HUOJIA_URL + path, { headers }), 'response');
  return { status: response.statusCode, headers: response.headers, body: await text(response) };
}

export async function crawl(path, headers?) {
  const response = await download(path, headers);
  return { ...response, ...parseHead(response.body) };
}

export const recordsAt = async (path, name, headers?) =>
  parseXmlRecords((await download(path, headers)).body, name);

export const locationsAt = async (path, name, headers?) =>
  (await recordsAt(path, name, headers)).map(({ loc }) => loc);

/** Asserts that the response is the whole storefront, with its settings and its headers. */
export function expectStorefront({ body, meta, headers, titles }) {
  expect(body).toMatch(/^<!doctype html>[^]*<script type="module"[^]*<div id="app">[^]*<\/html>\n$/);
  expect(titles).toHaveLength(1);
  expect(JSON.parse(meta['huojia-settings'])).toHaveProperty('currency');
  expect(headers).toMatchObject({
    'content-type': 'text/html; charset=utf-8',
    'content-security-policy': expect.stringContaining("default-src 'self'"),
    'referrer-policy': 'same-origin',
    'cache-control': 'no-cache',
  });
}
