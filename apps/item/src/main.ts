import { QueueTransport } from '@huojia/messaging';
import { startService } from '@huojia/service';
import { ItemModule } from './item.module';
import { Settings } from './settings';

startService({
  name: 'item',
  module: ItemModule,
  settings: Settings,
  // Without Redis it asks product, and without product it serves what is cached.
  essential: [],
  consumers: (settings) => new QueueTransport(settings.AMQP_URL),
});
