import {
  ExportedProducts,
  ExportPage,
  ExportSummary,
  lenient,
  toResult,
  type ExportedProduct,
  type ExportedSku,
  type Result,
} from '@huojia/contracts';
import { ForStaff } from '@huojia/platform/auth';
import { Endpoint, ValidParam } from '@huojia/platform/nest';
import { withDeadline } from '@huojia/platform/runtime';
import { Controller, Get } from '@nestjs/common';
import { LONG_REQUEST_MS } from '../../settings';
import { ExportService } from './export.service';

@Controller('admin/product/export')
export class ExportController {
  constructor(private readonly exporter: ExportService) {}

  @Get('summary')
  @ForStaff('viewer', 'catalogue')
  @Endpoint('How many rows an export has, and which attribute and option columns', { data: ExportSummary })
  async getSummary(): Promise<Result<ExportSummary>> {
    return toResult(await withDeadline(LONG_REQUEST_MS, () => this.exporter.getSummary()));
  }

  @Get('rows/:after')
  @ForStaff('viewer', 'catalogue')
  @Endpoint('The next SKUs by id, from 0. Empty at the end', { data: ExportPage })
  async listSkus(
    @ValidParam('after', lenient.integer(0, Number.MAX_SAFE_INTEGER)) after: number,
  ): Promise<Result<ExportedSku[]>> {
    return toResult(await withDeadline(LONG_REQUEST_MS, () => this.exporter.listSkusAfter(after)));
  }

  @Get('products/:after')
  @ForStaff('viewer', 'catalogue')
  @Endpoint('The next products that have no SKU, by id, from 0. Empty at the end', { data: ExportedProducts })
  async listEmptyProducts(
    @ValidParam('after', lenient.integer(0, Number.MAX_SAFE_INTEGER)) after: number,
  ): Promise<Result<ExportedProduct[]>> {
    return toResult(await withDeadline(LONG_REQUEST_MS, () => this.exporter.listEmptyProductsAfter(after)));
  }
}
