import { Module } from '@nestjs/common';
import { join } from 'node:path';
import { ANALYSIS_SCRIPT, AnalysisRunner } from './analysis-runner';

@Module({
  // The build bundles the script next to the program.
  providers: [AnalysisRunner, { provide: ANALYSIS_SCRIPT, useValue: join(__dirname, 'analysis-main.js') }],
  exports: [AnalysisRunner],
})
export class AnalysisModule {}
