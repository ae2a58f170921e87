import { problem } from '@huojia/messages';
import { checkVersion, finding, type Finding } from './finding';

/** Below this, unread order events cost too little disk to mention. */
const MANY_EVENTS = 100_000;

export async function checkRabbitmq(url: string): Promise<Finding[]> {
  const { inspectBroker, ORDERS_QUEUE } = await import('@huojia/platform/messaging');
  const { version, alarm, deadLetters, orders } = await inspectBroker(url);
  const findings: Finding[] = [];
  if (alarm !== undefined) {
    findings.push(finding('problem', problem('doctor.rabbitmq', { kind: 'alarm', detail: alarm })));
  }
  if (deadLetters > 0) {
    findings.push(
      finding('warning', problem('doctor.rabbitmq', { kind: 'deadLetters', count: deadLetters })),
    );
  }
  if (orders?.isLossless === false) {
    findings.push(
      finding('warning', problem('doctor.rabbitmq', { kind: 'queueSettings', queue: ORDERS_QUEUE })),
    );
  }
  if (orders?.consumers === 0 && orders.unread > MANY_EVENTS) {
    findings.push(
      finding(
        'warning',
        problem('doctor.rabbitmq', { kind: 'unreadOrders', queue: ORDERS_QUEUE, count: orders.unread }),
      ),
    );
  }
  return [
    checkVersion('RabbitMQ', version),
    ...(findings.length > 0 ? findings : [finding('ok', problem('doctor.rabbitmq', { kind: 'healthy' }))]),
  ];
}
