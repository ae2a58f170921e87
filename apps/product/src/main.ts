import { QueueTransport } from '@huojia/messaging';
import { startService } from '@huojia/service';
import { ProductModule } from './product.module';
import { Settings } from './settings';

startService({
  name: 'product',
  module: ProductModule,
  settings: Settings,
  essential: ['mysql'],
  consumers: (settings) => new QueueTransport(settings.AMQP_URL),
});
