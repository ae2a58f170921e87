import { QueueTransport } from '@huojia/messaging';
import { startService } from '@huojia/service';
import { Settings } from './settings';
import { UserModule } from './user.module';

startService({
  name: 'user',
  module: UserModule,
  settings: Settings,
  essential: ['mysql'],
  openRoutes: ['/admin/acl/index/login', '/admin/acl/index/logout'],
  consumers: (settings) => new QueueTransport(settings.AMQP_URL),
});
