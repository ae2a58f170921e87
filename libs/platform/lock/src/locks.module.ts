import { RedisConnection } from '@huojia/platform/redis';
import { Module, type DynamicModule } from '@nestjs/common';
import { Locks } from './locks';

/** Provides `Locks` to all of a service's modules. It needs `RedisModule`. */
@Module({})
export class LocksModule {
  /** @param redlockUrls independent servers, over which token and reentrant locks become Redlocks */
  static forRoot(redlockUrls?: readonly string[]): DynamicModule {
    const useFactory = (redis: RedisConnection): Locks => new Locks(redis, redlockUrls);
    return {
      module: LocksModule,
      global: true,
      providers: [{ provide: Locks, inject: [RedisConnection], useFactory }],
      exports: [Locks],
    };
  }
}
