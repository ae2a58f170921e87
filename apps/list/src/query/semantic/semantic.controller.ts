import { SemanticStatus, toResult, type Result } from '@huojia/contracts';
import { ForStaff } from '@huojia/platform/auth';
import { Endpoint } from '@huojia/platform/nest';
import { Controller, Get } from '@nestjs/common';
import { SemanticStatusService } from './semantic-status.service';

@Controller('admin/list')
export class SemanticController {
  constructor(private readonly status: SemanticStatusService) {}

  @Get('semantic')
  @ForStaff('viewer', 'search')
  @Endpoint('Whether search uses meaning, and how many goods are still to be embedded', {
    data: SemanticStatus,
  })
  async getStatus(): Promise<Result<SemanticStatus>> {
    return toResult(await this.status.getStatus());
  }
}
