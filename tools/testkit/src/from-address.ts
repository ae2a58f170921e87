import { randomInt } from 'node:crypto';
import { once } from 'node:events';
import { request } from 'node:http';
import { text } from 'node:stream/consumers';
import { changeSettings } from './change-settings';
import { checkResponse } from './check-response';
import { runtimeOf, settings } from './home';

/** Returns a random loopback address, so that a test has per-address limits of its own. */
export const newAddress = () => `127.${randomInt(1, 255)}.${randomInt(256)}.${randomInt(1, 255)}`;

let isProxy = false;

/** Docker hides a loopback client's address from the gateway. There the tests act as a trusted proxy for their clients. */
export function useClientAddresses() {
  isProxy = runtimeOf() === 'docker';
  if (!isProxy) return;
  let undo;
  beforeAll(async () => (undo = await changeSettings({ GATEWAY_TRUSTED_PROXIES: '127.0.0.1' })));
  afterAll(() => undo());
}

/** Like `call`, but the request comes from the given loopback address. An end-to-end spec must call `useClientAddresses`. */
export async function callFrom(address, url, body, headers = {}) {
  const sent = request(new URL(url, settings.HUOJIA_URL), {
    method: body === undefined ? 'GET' : 'POST',
    headers: {
      'content-type': 'application/json',
      ...(isProxy && { 'x-forwarded-for': address }),
      ...headers,
    },
    localAddress: isProxy ? undefined : address,
    agent: false,
  });
  const [response] = await once(sent.end(JSON.stringify(body)), 'response');
  const json = JSON.parse(await text(response));
  await checkResponse(sent.method, url, response.statusCode, json);
  return { ...json, status: response.statusCode, headers: response.headers };
}
