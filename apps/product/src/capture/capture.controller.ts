import { CaptureState, ChangedGoods } from '@huojia/contracts';
import { ForServices } from '@huojia/platform/auth';
import { Endpoint, LenientBody } from '@huojia/platform/nest';
import { Controller, Get, Post } from '@nestjs/common';
import { z } from 'zod';
import { Announcer } from './announcer';
import { CaptureService } from './capture.service';
import { Dirty } from './dirty';

@Controller('api/product/inner')
export class CaptureController {
  constructor(
    private readonly capture: CaptureService,
    private readonly announcer: Announcer,
  ) {}

  @Get('getCaptureState')
  @ForServices()
  @Endpoint('How far changes have been noticed and sent on', { bare: CaptureState })
  state(): Promise<CaptureState> {
    return this.capture.state();
  }

  @Post('markChanged')
  @ForServices()
  @Endpoint('Announces goods as changed, for changes that an audit found', { bare: z.null() })
  async markChanged(@LenientBody(ChangedGoods) { skuIds, spuIds }: ChangedGoods): Promise<null> {
    const dirty = new Dirty();
    for (const id of skuIds) dirty.add('sku', id);
    for (const id of spuIds) dirty.add('spu', id);
    await this.announcer.defer(dirty);
    return null;
  }
}
