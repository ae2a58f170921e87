import { Module, type DynamicModule, type ModuleMetadata, type NestModule } from '@nestjs/common';
import { HttpAdapterHost } from '@nestjs/core';
import type { FastifyInstance } from 'fastify';
import { InnerKeyGuard } from './inner-key.guard';
import { RouteAuthorizer } from './route-authorizer';
import { ShopperTokens } from './shopper-tokens';
import { ShopperGuard } from './shopper.guard';
import { StaffTokens } from './staff-tokens';
import { StaffGuard } from './staff.guard';

interface AuthOptions {
  /** Modules that export `StaffCredentials` and, with `hasShopperRoutes`, `ShopperRevocations`. */
  imports: ModuleMetadata['imports'];
  hasShopperRoutes?: boolean;
}

/** Guards every route of a service, as the route's access decorator declares. */
@Module({})
export class AuthModule implements NestModule {
  static forRoot({ imports, hasShopperRoutes = false }: AuthOptions): DynamicModule {
    const tokens = hasShopperRoutes ? [StaffTokens, ShopperTokens] : [StaffTokens];
    const guards = hasShopperRoutes ? [InnerKeyGuard, StaffGuard, ShopperGuard] : [InnerKeyGuard, StaffGuard];
    return {
      module: AuthModule,
      global: true,
      imports,
      providers: [RouteAuthorizer, ...guards, ...tokens],
      exports: [...tokens, StaffGuard],
    };
  }

  constructor(
    private readonly adapterHost: HttpAdapterHost,
    private readonly authorizer: RouteAuthorizer,
  ) {}

  /** Nest calls this before it registers the controllers' routes, and `onModuleInit` only after. */
  configure(): void {
    this.authorizer.install(this.adapterHost.httpAdapter.getInstance<FastifyInstance>());
  }
}
