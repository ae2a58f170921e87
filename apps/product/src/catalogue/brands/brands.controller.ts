import { lenient, Trademark } from '@huojia/contracts';
import { ForServices } from '@huojia/platform/auth';
import { Endpoint, ValidParam } from '@huojia/platform/nest';
import { Controller, Get } from '@nestjs/common';
import { BrandsService } from './brands.service';

/** The routes that the other services call. */
@Controller('api/product/inner')
export class BrandsController {
  constructor(private readonly brands: BrandsService) {}

  @Get('getTrademark/:tmId')
  @ForServices()
  @Endpoint('A brand', { bare: Trademark.nullable() })
  find(@ValidParam('tmId', lenient.id) tmId: number): Promise<Trademark | null> {
    return this.brands.find(tmId);
  }
}
