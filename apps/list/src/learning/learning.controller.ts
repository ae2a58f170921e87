import {
  LearningReset,
  LearningSettingsInput,
  LearningStatus,
  toResult,
  type Result,
} from '@huojia/contracts';
import { ForStaff } from '@huojia/platform/auth';
import { Endpoint, ValidBody } from '@huojia/platform/nest';
import { Controller, Get, Post, Put } from '@nestjs/common';
import { LearningService } from './learning.service';

@Controller('admin/list')
export class LearningController {
  constructor(private readonly learning: LearningService) {}

  @Get('learning')
  @ForStaff('viewer', 'search')
  @Endpoint('What has been learned, and how its visitors compare with the control group', {
    data: LearningStatus,
  })
  async getStatus(): Promise<Result<LearningStatus>> {
    return toResult(await this.learning.getStatus());
  }

  @Put('learning')
  @ForStaff('editor', 'search')
  @Endpoint('Switches learned ranking on or off, and sizes the control group', { data: LearningStatus })
  async updateSettings(
    @ValidBody(LearningSettingsInput) settings: LearningSettingsInput,
  ): Promise<Result<LearningStatus>> {
    return toResult(await this.learning.updateSettings(settings));
  }

  @Post('learning/reset')
  @ForStaff('editor', 'search')
  @Endpoint('Forgets the ranking of a query, of a category page, or of all', { data: LearningStatus })
  async reset(@ValidBody(LearningReset) request: LearningReset): Promise<Result<LearningStatus>> {
    return toResult(await this.learning.reset(request));
  }

  @Post('learn')
  @ForStaff('editor', ['search', 'catalogue', 'payments'])
  @Endpoint('Learns rankings and recommendations now, and responds when they are in force', {
    data: LearningStatus,
  })
  async learn(): Promise<Result<LearningStatus>> {
    return toResult(await this.learning.learnNow());
  }
}
