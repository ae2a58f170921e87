/** Serves the search benchmark's two baselines, with the same HTTP server and response envelope as list. */
import 'reflect-metadata';
import { SearchParam, toResult, type Result } from '@huojia/contracts';
import { EngineConnection } from '@huojia/platform/elasticsearch';
import { Body, Controller, Get, HttpCode, Module, Param, Post } from '@nestjs/common';
import { NestFactory } from '@nestjs/core';
import { FastifyAdapter } from '@nestjs/platform-fastify';
import { classicPeer } from './classic';
import { loadPeers } from './load-peers';
import type { PeerResult } from './peer';
import { searchkitPeer } from './searchkit';

const url = process.env['SEARCH_URL'] ?? '';
const engine = new EngineConnection(url);
const peers = { classic: classicPeer(engine), searchkit: searchkitPeer(url) };

@Controller()
class PeersController {
  @Get('health/ready')
  ready(): Result<null> {
    return toResult(null);
  }

  @Post('load')
  async load(): Promise<Result<null>> {
    await loadPeers(engine, Object.values(peers));
    return toResult(null);
  }

  @Post(':peer/api/list')
  @HttpCode(200)
  async search(@Param('peer') peer: keyof typeof peers, @Body() body: unknown): Promise<Result<PeerResult>> {
    return toResult(await peers[peer].search(SearchParam.parse(body)));
  }
}

@Module({ controllers: [PeersController] })
class PeersModule {}

void NestFactory.create(PeersModule, new FastifyAdapter(), { logger: ['error'] }).then((app) =>
  app.listen(Number(process.env['PORT']), '127.0.0.1'),
);
