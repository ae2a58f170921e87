import { randomInt } from 'node:crypto';
import { once } from 'node:events';
import { request } from 'node:http';
import { text } from 'node:stream/consumers';
import { settings } from './home';

/** Returns a random loopback address, so that a test has per-address limits of its own. */
export const newAddress = () => `127.${randomInt(1, 255)}.${randomInt(256)}.${randomInt(1, 255)}`;

/** Like `call`, but the connection comes from the given loopback address. */
export async function callFrom(localAddress, url, body, headers = {}) {
  const sent = request(new URL(url, settings.HUOJIA_URL), {
    method: body === undefined ? 'GET' : 'POST',
    headers: { 'content-type': 'application/json', ...headers },
    localAddress,
    agent: false,
  });
  const [response] = await once(sent.end(JSON.stringify(body)), 'response');
  return { ...JSON.parse(await text(response)), status: response.statusCode, headers: response.headers };
}
