import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer, request } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { eventually } from './eventually';
import { root, settings } from './home';

async function listen(server) {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return server.address().port;
}

/** Starts one more instance of a service on the tests' servers, with some settings changed. */
export async function spawnInstance(name, changed = {}) {
  const placeholder = createServer();
  const port = changed.PORT ?? (await listen(placeholder));
  placeholder.close();
  const child = spawn(process.execPath, [join(root, `dist/${name}/main.js`)], {
    env: { ...settings, PORT: String(port), ...changed },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const ended = Promise.all([once(child, 'exit'), text(child.stdout)]).then(([[status], output]) => ({
    status,
    log: output.split('\n').filter(Boolean).map(JSON.parse),
  }));
  return {
    url: `http://127.0.0.1:${port}`,
    signal: (name) => child.kill(name),
    ended,
    stop() {
      child.kill('SIGTERM');
      return ended;
    },
  };
}

/** Runs the work with an extra instance, once all of that instance's dependencies are up. */
export async function withInstance(name, changed, work) {
  const instance = await spawnInstance(name, changed);
  try {
    await eventually(async () => {
      const { data } = await (await fetch(`${instance.url}/health/ready`)).json();
      expect(Object.values(data.dependencies)).not.toContain('down');
    });
    return await work(instance);
  } finally {
    await instance.stop();
  }
}

/**
 * Runs the work with an HTTP proxy in front of a real server.
 * @param intercept is called with `(path, body, forward)`, and may delay the request or change its response
 */
export async function withProxy(target, intercept, work) {
  const server = createServer((incoming, outgoing) => {
    const exchange = async () => {
      const body = await text(incoming);
      const forward = async () => {
        const sent = request(new URL(incoming.url, target), {
          method: incoming.method,
          headers: incoming.headers,
        });
        const [response] = await once(sent.end(body), 'response');
        const headers = { ...response.headers };
        delete headers['content-length'];
        return { status: response.statusCode, headers, body: await text(response) };
      };
      const response = await intercept(incoming.url, body, forward);
      outgoing.writeHead(response.status, response.headers).end(response.body);
    };
    exchange().catch(() => outgoing.destroy());
  });
  try {
    return await work(`http://127.0.0.1:${await listen(server)}`);
  } finally {
    server.close();
    server.closeAllConnections();
  }
}

/** Returns a promise, `opened`, which resolves when the test calls `open`. */
export function latch() {
  let open;
  const opened = new Promise((resolve) => {
    open = resolve;
  });
  return { open, opened };
}
