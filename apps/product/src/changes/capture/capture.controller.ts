import { CaptureState, ChangedGoods } from '@huojia/contracts';
import { ForServices } from '@huojia/platform/auth';
import { Endpoint, LenientBody } from '@huojia/platform/nest';
import { Controller, Get, Post } from '@nestjs/common';
import { z } from 'zod';
import { CaptureService } from './capture.service';

/** The routes that the list service calls for its index audit and its sync status. */
@Controller('api/product/inner')
export class CaptureController {
  constructor(private readonly capture: CaptureService) {}

  @Get('getCaptureState')
  @ForServices()
  @Endpoint('How far changes have been captured and published', { bare: CaptureState })
  getState(): Promise<CaptureState> {
    return this.capture.getState();
  }

  @Post('markChanged')
  @ForServices()
  @Endpoint('Publishes events for goods in which an audit found changes', { bare: z.null() })
  async markChanged(@LenientBody(ChangedGoods) goods: ChangedGoods): Promise<null> {
    await this.capture.markChanged(goods);
    return null;
  }
}
