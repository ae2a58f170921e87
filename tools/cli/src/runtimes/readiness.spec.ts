import { waitForServices } from './readiness';
import type { Health, Runtime } from './runtime';

const signal = new AbortController().signal;

function runtimeWith(
  health: (service: string) => Health | undefined,
  dead?: string,
  log: string[] = [],
): Runtime {
  return {
    health: async (service: string) => health(service),
    status: async () => ['product', 'list'].map((name) => ({ name, pid: 1, up: name !== dead })),
    recentLog: async () => log,
  } as unknown as Runtime;
}

describe('waiting for the services', () => {
  it('keeps waiting while a ready service still lacks an optional dependency', async () => {
    const states = ['down', 'down', 'up'];
    const health = () => ({
      ok: true,
      data: { dependencies: { mysql: 'up', rabbitmq: states.shift() ?? 'up' } },
    });
    await waitForServices(runtimeWith(health), ['product'], signal);
    expect(states).toEqual([]);
  });

  it('reports the fatal log message of a service that has exited, while another still waits for it', async () => {
    const log = ['{"level":"info","msg":"starting"}', '{"level":"fatal","msg":"MariaDB 10.3 is too old"}'];
    const runtime = runtimeWith(() => undefined, 'product', log);
    await expect(waitForServices(runtime, ['list', 'product'], signal)).rejects.toThrow(
      'product could not start: MariaDB 10.3 is too old',
    );
  });
});
