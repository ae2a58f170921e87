import { lenient, Trademark } from '@huojia/contracts';
import { ForServices } from '@huojia/platform/auth';
import { Endpoint, ValidParam } from '@huojia/platform/nest';
import { Controller, Get } from '@nestjs/common';
import { BrandsRepository } from './brands.repository';

@Controller('api/product/inner')
export class BrandsController {
  constructor(private readonly brands: BrandsRepository) {}

  @Get('getTrademark/:tmId')
  @ForServices()
  @Endpoint('A brand', { bare: Trademark.nullable() })
  brand(@ValidParam('tmId', lenient.id) tmId: number): Promise<Trademark | null> {
    return this.brands.byId(tmId);
  }
}
