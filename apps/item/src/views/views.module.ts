import { ListClientModule } from '@huojia/platform/clients';
import { Module } from '@nestjs/common';
import { ViewBuffer } from './view-buffer';
import { ViewsWorker } from './views.worker';

/** Reports page views to the list service, which turns them into hot scores. No page waits for that service. */
@Module({ imports: [ListClientModule], providers: [ViewBuffer, ViewsWorker], exports: [ViewBuffer] })
export class ViewsModule {}
