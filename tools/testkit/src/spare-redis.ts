import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, readlinkSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { dirname, join } from 'node:path';
import { eventually } from './eventually';
import { home, huojia } from './home';

/** Starts an extra Redis server, from the binary or the image that the tests' shop runs. */
export async function startSpareRedis(...options) {
  const placeholder = createServer();
  await once(placeholder.listen(0, '127.0.0.1'), 'listening');
  const { port } = placeholder.address();
  await once(placeholder.close(), 'close');
  const { pid, container } = JSON.parse((await huojia('status', '--json')).stdout).processes.find(
    ({ name }) => name === 'redis',
  );
  const args = ['--port', String(port), '--save', '', ...options];

  let server;
  if (container) {
    const image = execFileSync('docker', ['inspect', '--format', '{{.Config.Image}}', container], {
      encoding: 'utf8',
    }).trim();
    server = spawn('docker', ['run', '--rm', '-p', `127.0.0.1:${port}:${port}`, image, ...args], {
      stdio: 'ignore',
    });
  } else {
    // Redis overwrites its environment with its process title, so the library path is rebuilt from its memory map.
    const libraries = readFileSync(`/proc/${pid}/maps`, 'utf8')
      .match(/\/.*\.so[.\d]*$/gm)
      .map(dirname);
    const program = join(dirname(readlinkSync(`/proc/${pid}/exe`)), 'redis-server');
    server = spawn(program, [...args, '--bind', '127.0.0.1'], {
      cwd: home,
      stdio: 'ignore',
      env: { LD_LIBRARY_PATH: [...new Set(libraries)].join(':') },
    });
  }
  const ended = once(server, 'exit');
  await eventually(async () => {
    const socket = connect(port, '127.0.0.1');
    await once(socket, 'connect');
    socket.destroy();
  });
  return {
    url: `redis://127.0.0.1:${port}`,
    stop() {
      server.kill();
      return ended;
    },
  };
}
