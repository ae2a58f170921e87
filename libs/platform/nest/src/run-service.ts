import 'reflect-metadata';
import { exitWithError, log, readSettings, type ServiceSettings } from '@huojia/platform/runtime';
import type { DynamicModule } from '@nestjs/common';
import { NestFactory } from '@nestjs/core';
import type { NestFastifyApplication } from '@nestjs/platform-fastify';
import { setFlagsFromString } from 'node:v8';
import { collectDefaultMetrics } from 'prom-client';
import type { z } from 'zod';
import { startApplication, stopApplication } from './application';
import { APPLICATION_OPTIONS, createHttpAdapter } from './http/http-adapter';

const SHUTDOWN_GRACE_MS = 8000;

interface RootModule<Settings> {
  forRoot(settings: Settings): DynamicModule;
}

/** A service's entry point. It does all that concerns the whole process: the environment, the log, signals and exit. */
export function runService<Settings extends ServiceSettings>(
  name: string,
  schema: z.ZodType<Settings>,
  root: RootModule<Settings>,
): void {
  // On a large machine V8 lets the heap grow to four times the live data, and a catalogue import soon reaches that
  // size. This flag limits the growth to 50%.
  setFlagsFromString('--heap-growing-percent=50');
  log.setBindings({ service: name });
  process.on('uncaughtException', exitWithError);

  const stopping = new AbortController();
  const starting = start(schema, root, stopping.signal).catch(exitWithError);
  for (const signal of ['SIGTERM', 'SIGINT']) {
    process.on(signal, () => {
      if (stopping.signal.aborted) return;
      stopping.abort();
      void stop(starting, signal);
    });
  }
}

async function start<Settings extends ServiceSettings>(
  schema: z.ZodType<Settings>,
  root: RootModule<Settings>,
  stopping: AbortSignal,
): Promise<NestFastifyApplication> {
  const settings = readSettings(schema, process.env);
  log.level = settings.LOG_LEVEL;
  collectDefaultMetrics();
  const app = await NestFactory.create<NestFastifyApplication>(
    root.forRoot(settings),
    createHttpAdapter(settings),
    APPLICATION_OPTIONS,
  );
  await startApplication(app, stopping);
  return app;
}

async function stop(starting: Promise<NestFastifyApplication>, signal: string): Promise<never> {
  log.info({ signal }, 'Stopping');
  setTimeout(() => {
    log.warn('Stopped before all work had finished');
    process.exit(0);
  }, SHUTDOWN_GRACE_MS);
  try {
    await stopApplication(await starting);
  } catch (error) {
    log.warn({ err: error }, 'A shutdown step failed');
  }
  log.info('Stopped');
  process.exit(0);
}
