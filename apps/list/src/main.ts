import { QueueTransport } from '@huojia/messaging';
import { startService } from '@huojia/service';
import { ListModule } from './list.module';
import { Settings } from './settings';

startService({
  name: 'list',
  module: ListModule,
  settings: Settings,
  essential: ['search'],
  consumers: (settings) => new QueueTransport(settings.AMQP_URL),
});
