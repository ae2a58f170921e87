import { QueueTransport } from '@huojia/messaging';
import { startService } from '@huojia/service';
import { ActivityModule } from './activity.module';
import { Settings } from './settings';

startService({
  name: 'activity',
  module: ActivityModule,
  settings: Settings,
  // Without Redis it sells nothing, and still answers for the orders that it has.
  essential: ['mysql'],
  consumers: (settings) => new QueueTransport(settings.AMQP_URL),
});
