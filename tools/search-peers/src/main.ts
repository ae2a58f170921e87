/** Serves the search benchmark's baselines, with the same HTTP server and response envelope as list. */
import 'reflect-metadata';
import { SearchParam, toResult, type Result } from '@huojia/contracts';
import { Body, Controller, Get, HttpCode, Module, NotFoundException, Param, Post, Res } from '@nestjs/common';
import { NestFactory } from '@nestjs/core';
import { FastifyAdapter } from '@nestjs/platform-fastify';
import type { FastifyReply } from 'fastify';
import { classicPeer } from './classic';
import { JsonClient } from './json-client';
import { loadPeers } from './load-peers';
import { meilisearchPeer } from './meilisearch';
import type { Changes, Peer } from './peer';
import { ResultCache } from './result-cache';
import { searchkitPeer } from './searchkit';

const JSON_TYPE = 'application/json; charset=utf-8';
const { SEARCH_URL = '', PRODUCT_URL = '', INNER_KEY = '', MEILISEARCH_URL, PORT } = process.env;

const engine = new JsonClient(SEARCH_URL);
const product = new JsonClient(PRODUCT_URL, { 'x-inner-key': INNER_KEY });
const cache = new ResultCache();
const peers = new Map([
  ['classic', classicPeer(engine)],
  ['searchkit', searchkitPeer(engine)],
]);
if (MEILISEARCH_URL) peers.set('meilisearch', meilisearchPeer(new JsonClient(MEILISEARCH_URL)));

function peerNamed(name: string): Peer {
  const peer = peers.get(name);
  if (!peer) throw new NotFoundException(`There is no peer named ${name}.`);
  return peer;
}

async function search(name: string, body: unknown): Promise<Buffer> {
  return Buffer.from(JSON.stringify(toResult(await peerNamed(name).search(SearchParam.parse(body)))));
}

@Controller()
class PeersController {
  @Get('health/ready')
  ready(): Result<null> {
    return toResult(null);
  }

  /** The benchmark reads the same metric from list. */
  @Get('metrics')
  metrics(): string {
    const { user, system } = process.cpuUsage();
    return `process_cpu_seconds_total ${(user + system) / 1e6}\n`;
  }

  @Post('load')
  async load(@Body() names: string[]): Promise<Result<null>> {
    await loadPeers(
      product,
      names.map((name) => peerNamed(name).index),
    );
    return toResult(null);
  }

  @Post(':peer/changes')
  async write(@Param('peer') name: string, @Body() changes: Changes): Promise<Result<null>> {
    await peerNamed(name).index.write(changes);
    return toResult(null);
  }

  @Post(':peer/settle')
  async settle(@Param('peer') name: string): Promise<Result<null>> {
    await peerNamed(name).index.settle();
    return toResult(null);
  }

  @Post(':peer/api/list')
  @HttpCode(200)
  async search(
    @Param('peer') name: string,
    @Body() body: unknown,
    @Res() reply: FastifyReply,
  ): Promise<void> {
    void reply.type(JSON_TYPE).send(await search(name, body));
  }

  @Post(':peer/cached/api/list')
  @HttpCode(200)
  async searchCached(
    @Param('peer') name: string,
    @Body() body: unknown,
    @Res() reply: FastifyReply,
  ): Promise<void> {
    const json = await cache.getOrLoad(`${name} ${JSON.stringify(body)}`, () => search(name, body));
    void reply.type(JSON_TYPE).send(json);
  }
}

@Module({ controllers: [PeersController] })
class PeersModule {}

void NestFactory.create(PeersModule, new FastifyAdapter(), { logger: ['error'] }).then((app) =>
  app.listen(Number(PORT), '127.0.0.1'),
);
