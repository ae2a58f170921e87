import { HealthService } from '@huojia/platform/nest';
import { Module, type DynamicModule } from '@nestjs/common';
import { REDIS, RedisConnection, type RedisOptions } from './redis-connection';

/**
 * Provides a service's main `RedisConnection` to all of its modules. A feature that needs other timeouts provides a
 * second connection under a token of its own.
 */
@Module({})
export class RedisModule {
  static forRoot(url: string, options?: RedisOptions): DynamicModule {
    const useFactory = (health: HealthService): RedisConnection => {
      const connection = new RedisConnection(url, options);
      health.addCheck(REDIS, () => connection.checkHealth());
      return connection;
    };
    return {
      module: RedisModule,
      global: true,
      providers: [{ provide: RedisConnection, inject: [HealthService], useFactory }],
      exports: [RedisConnection],
    };
  }
}
