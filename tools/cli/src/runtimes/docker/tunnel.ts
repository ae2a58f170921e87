import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer, type AddressInfo, type Socket } from 'node:net';

/**
 * Forwards a port on this machine's loopback to a port inside a container, while the work runs. Each connection goes
 * through `docker exec`, because the servers' ports are not published and Docker Desktop has no route to them.
 */
export async function withTunnel<T>(
  container: string,
  port: number,
  work: (localPort: number) => Promise<T>,
): Promise<T> {
  const relay = `exec 3<>/dev/tcp/127.0.0.1/${port} 4<&0 || exit; cat <&3 & cat <&4 >&3 & wait -n; kill $(jobs -p)`;
  const sockets = new Set<Socket>();
  const server = createServer({ noDelay: true }, (socket) => {
    const child = spawn('docker', ['exec', '--interactive', container, 'bash', '-c', relay], {
      stdio: ['pipe', 'pipe', 'ignore'],
    });
    sockets.add(socket);
    // The client reports a broken connection itself.
    for (const each of [socket, child, child.stdin]) each.on('error', () => socket.destroy());
    socket.on('close', () => child.stdin.end());
    socket.pipe(child.stdin);
    child.stdout.pipe(socket);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  try {
    return await work((server.address() as AddressInfo).port);
  } finally {
    server.close();
    for (const socket of sockets) socket.destroy();
  }
}
