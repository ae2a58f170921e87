import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { redisOptions } from '../../../config/server-config';
import { requireSetting } from '../../../home/generate-settings';
import { libraryPath } from '../install/system-packages';
import { portOf, respondsTo, type DefinitionContext, type ProcessDefinition } from './process-definition';

export function defineRedis({ home, settings, root }: DefinitionContext): ProcessDefinition {
  const data = home.path('data', 'redis');
  const port = portOf(settings, 'redis');
  return {
    files: { 'redis/redis.conf': `${redisOptions(settings)}bind 127.0.0.1\nport ${port}\n` },
    launch: {
      command: [join(root, 'usr/bin/redis-server'), home.path('config/redis/redis.conf')],
      env: { LD_LIBRARY_PATH: libraryPath(root) },
      cwd: data,
    },
    prepare: () => void mkdirSync(data, { recursive: true, mode: 0o700 }),
    isReady: () =>
      respondsTo(port, `AUTH ${requireSetting(settings, 'REDIS_PASSWORD')}\r\nPING\r\n`, /\+PONG/),
  };
}
