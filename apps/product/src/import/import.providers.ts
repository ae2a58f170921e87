import type { Provider, Type } from '@nestjs/common';
import { ImportRunsController } from './undo/import-runs.controller';
import { ImportRunsService } from './undo/import-runs.service';

export const importControllers: Type[] = [ImportRunsController];
export const importProviders: Provider[] = [ImportRunsService];
