import { Module } from '@nestjs/common';
import { ExportModule } from './export/export.module';
import { GmallModule } from './gmall/gmall.module';
import { ImportModule } from './import/import.module';
import { RunsModule } from './runs/runs.module';

/** The routes that move the catalogue in and out: file imports and exports, gmall imports, and undo. */
@Module({ imports: [ExportModule, GmallModule, ImportModule, RunsModule] })
export class TransferModule {}
