import multipart from '@fastify/multipart';
import { Module, type NestModule } from '@nestjs/common';
import { HttpAdapterHost } from '@nestjs/core';
import type { FastifyInstance } from 'fastify';
import { UploadsController } from './uploads.controller';
import { UploadsRepository } from './uploads.repository';
import { UploadsService } from './uploads.service';

const FORM_LIMITS = { fileSize: 10 * 1024 * 1024, files: 1, fields: 20, fieldSize: 10_000 };

/** Pictures that staff upload. */
@Module({ controllers: [UploadsController], providers: [UploadsRepository, UploadsService] })
export class UploadsModule implements NestModule {
  constructor(private readonly adapterHost: HttpAdapterHost) {}

  /** The multipart parser must be registered before the routes, which Nest adds after this hook. */
  configure(): void {
    void this.adapterHost.httpAdapter
      .getInstance<FastifyInstance>()
      .register(multipart, { limits: FORM_LIMITS });
  }
}
