import { Module } from '@nestjs/common';
import { HistoryController } from './history.controller';
import { HistoryRepository } from './history.repository';

/** The history of prices, stocks and shelf states. */
@Module({ controllers: [HistoryController], providers: [HistoryRepository], exports: [HistoryRepository] })
export class HistoryModule {}
