import { QueueTransport } from '@huojia/messaging';
import { startService } from '@huojia/service';
import { Settings } from './settings';
import { UserModule } from './user.module';

startService({
  name: 'user',
  module: UserModule,
  settings: Settings,
  essential: ['mysql'],
  consumers: (settings) => new QueueTransport(settings.AMQP_URL),
});
