import {
  Allotment,
  AllotmentAdoption,
  AllotmentOutcome,
  AllotmentRequest,
  AllotmentSettlement,
  AllotmentSoldCount,
  SkuIds,
  SkuOffer,
  toResult,
  type Result,
} from '@huojia/contracts';
import { ForServices, ForStaff } from '@huojia/platform/auth';
import { Endpoint, LenientBody } from '@huojia/platform/nest';
import { Controller, Get, Post } from '@nestjs/common';
import { z } from 'zod';
import { AllotmentsService } from './allotments.service';

const INNER = 'api/product/inner';
const ListedAllotment = Allotment.omit({ version: true });

/** The routes through which the activity service reserves and returns flash-sale stock, and a listing for staff. */
@Controller()
export class AllotmentsController {
  constructor(private readonly allotments: AllotmentsService) {}

  @Get('admin/product/allotments')
  @ForStaff('viewer', ['catalogue', 'sales'])
  @Endpoint('The units that flash sales hold, which are not in their SKUs’ stock', {
    data: ListedAllotment.array(),
  })
  async list(): Promise<Result<z.infer<typeof ListedAllotment>[]>> {
    return toResult(ListedAllotment.array().parse(await this.allotments.listOpen()));
  }

  @Get(`${INNER}/getAllotments`)
  @ForServices()
  @Endpoint('The allotments of the flash sales that are not over', { bare: Allotment.array() })
  listOpen(): Promise<Allotment[]> {
    return this.allotments.listOpen();
  }

  @Post(`${INNER}/getSkuOffers`)
  @ForServices()
  @Endpoint('Names, prices and shelf states. A SKU that does not exist is left out', {
    bare: SkuOffer.array(),
  })
  findOffers(@LenientBody(SkuIds) { skuIds }: z.infer<typeof SkuIds>): Promise<SkuOffer[]> {
    return this.allotments.findOffers(skuIds);
  }

  @Post(`${INNER}/reserveAllotment`)
  @ForServices()
  @Endpoint('Takes from the stock what an allotment lacks. Idempotent', { bare: AllotmentOutcome })
  reserve(@LenientBody(AllotmentRequest) request: AllotmentRequest): Promise<AllotmentOutcome> {
    return this.allotments.reserve(request);
  }

  @Post(`${INNER}/adoptAllotment`)
  @ForServices()
  @Endpoint('Records a sale that has no allotment, and takes nothing. False when there is no such SKU', {
    bare: z.boolean(),
  })
  adopt(@LenientBody(AllotmentAdoption) adoption: AllotmentAdoption): Promise<boolean> {
    return this.allotments.adopt(adoption);
  }

  @Post(`${INNER}/countSold`)
  @ForServices()
  @Endpoint('Counts the paid orders of a sale. False when there are no new ones', { bare: z.boolean() })
  countSold(@LenientBody(AllotmentSoldCount) sales: AllotmentSoldCount): Promise<boolean> {
    return this.allotments.countSold(sales);
  }

  @Post(`${INNER}/settleAllotment`)
  @ForServices()
  @Endpoint('Returns unsold units to the stock, and counts paid ones. False when the version is outdated', {
    bare: z.boolean(),
  })
  settle(@LenientBody(AllotmentSettlement) settlement: AllotmentSettlement): Promise<boolean> {
    return this.allotments.settle(settlement);
  }
}
