import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { Webhook } from 'standardwebhooks';
import { admin } from './admin';
import { eventually } from './eventually';

/**
 * Call this at the top of a spec. It returns `subscribe(events)`, which starts a server on loopback and creates a webhook
 * for it. The server verifies each request with the official Standard Webhooks library, and the test fails if one is not valid.
 */
export function useWebhookReceivers() {
  let receivers = [];
  afterEach(async () => {
    const used = receivers;
    receivers = [];
    for (const receiver of used) {
      receiver.stop();
      await admin(`webhooks/${receiver.id}`, undefined, 'DELETE').catch(() => undefined);
    }
    expect(used.flatMap(({ invalid }) => invalid)).toEqual([]);
  });

  return async function subscribe(events) {
    const receiver = await startReceiver();
    receivers.push(receiver);
    return events
      ? Object.assign(receiver, await admin('webhooks', { url: receiver.url, events }))
      : receiver;
  };
}

async function startReceiver() {
  const server = createServer(async (request, response) => {
    const body = await text(request);
    try {
      const event = {
        ...new Webhook(receiver.secret).verify(body, request.headers),
        id: request.headers['webhook-id'],
      };
      receiver.attempts.push(event);
      await receiver.respond(response, event);
      if (response.statusCode < 300) receiver.accepted.push(event);
    } catch (error) {
      receiver.invalid.push(error.message);
      response.statusCode = 401;
    }
    response.end();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address();
  const receiver = {
    url: `http://127.0.0.1:${port}/hooks?from=huojia`,
    /** Every valid request, and those of them that got a 2xx. */
    attempts: [],
    accepted: [],
    invalid: [],
    /** It gets the response and the event. A test replaces it to set another status, or to delay the response. */
    respond: () => undefined,
    stop: () => server.close().closeAllConnections(),
    start: () => once(server.listen(port, '127.0.0.1'), 'listening'),
    /** Waits for an accepted event that matches, and returns it. */
    waitFor: (type, data = {}) =>
      eventually(() => {
        const wanted = expect.objectContaining({ type, data: expect.objectContaining(data) });
        expect(receiver.accepted).toContainEqual(wanted);
        return receiver.accepted.find((event) => wanted.asymmetricMatch(event));
      }),
  };
  return receiver;
}
