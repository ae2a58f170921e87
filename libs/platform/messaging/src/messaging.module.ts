import { MESSAGE_TRANSPORT } from '@huojia/platform/nest';
import { Module, type DynamicModule } from '@nestjs/common';
import { AMQP_URL } from './broker-connection';
import { Publisher } from './publisher';
import { QueueAdmin } from './queue-admin';
import { QueueTransport } from './queue-transport';

/** Connects a service to RabbitMQ, and delivers messages to its `@Consume` methods. */
@Module({})
export class MessagingModule {
  static forRoot(url: string): DynamicModule {
    return {
      module: MessagingModule,
      global: true,
      providers: [
        { provide: AMQP_URL, useValue: url },
        { provide: MESSAGE_TRANSPORT, useClass: QueueTransport },
      ],
      exports: [AMQP_URL],
    };
  }
}

// Each of these providers opens its own connection, so a service imports only the modules that it needs.

@Module({ providers: [Publisher], exports: [Publisher] })
export class PublisherModule {}

@Module({ providers: [QueueAdmin], exports: [QueueAdmin] })
export class QueueAdminModule {}
