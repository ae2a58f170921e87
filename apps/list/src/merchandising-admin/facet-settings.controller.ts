import { FacetSettings, toResult, type Result } from '@huojia/contracts';
import { ForStaff } from '@huojia/platform/auth';
import { Endpoint, ValidBody } from '@huojia/platform/nest';
import { Controller, Get, Put } from '@nestjs/common';
import { z } from 'zod';
import { FacetSettingsService } from './facet-settings.service';

@Controller('admin/list/facets')
export class FacetSettingsController {
  constructor(private readonly settings: FacetSettingsService) {}

  @Get()
  @ForStaff('viewer', 'search')
  @Endpoint("Each category's hidden, ordered and renamed attributes", { data: FacetSettings.array() })
  async list(): Promise<Result<FacetSettings[]>> {
    return toResult(await this.settings.list());
  }

  @Put()
  @ForStaff('editor', 'search')
  @Endpoint("Replaces one category's settings", { data: z.null() })
  async save(@ValidBody(FacetSettings) settings: FacetSettings): Promise<Result<null>> {
    return toResult(await this.settings.save(settings));
  }
}
