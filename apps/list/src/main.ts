import { QueueTransport } from '@huojia/messaging';
import { INDEX_DEPENDENCY } from '@huojia/model';
import { startService } from '@huojia/service';
import { ListModule } from './list.module';
import { Settings } from './settings';

startService({
  name: 'list',
  module: ListModule,
  settings: Settings,
  essential: ['search', INDEX_DEPENDENCY],
  consumers: (settings) => new QueueTransport(settings.AMQP_URL),
});
