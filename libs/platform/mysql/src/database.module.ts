import { Module, type DynamicModule } from '@nestjs/common';
import { DATABASE_OPTIONS, type DatabaseOptions } from './connect';
import { Database } from './database';

/**
 * Provides `Database` to every module of a service. It replaces `@nestjs/typeorm`, which connects before the
 * service boots and whose repositories would bypass our deadlines and the write scheduler.
 */
@Module({})
export class DatabaseModule {
  static forRoot(options: DatabaseOptions): DynamicModule {
    return {
      module: DatabaseModule,
      global: true,
      providers: [{ provide: DATABASE_OPTIONS, useValue: options }, Database],
      exports: [Database],
    };
  }
}
