import { formatCount } from '../terminal/progress-bar';
import { checkVersion, ok, problem, warning, type Finding } from './finding';

/** Below this, unread order events cost too little disk to mention. */
const MANY_EVENTS = 100_000;

export async function checkRabbitmq(url: string): Promise<Finding[]> {
  const { inspectBroker, ORDERS_QUEUE } = await import('@huojia/platform/messaging');
  const { version, alarm, deadLetters, orders } = await inspectBroker(url);
  const findings: Finding[] = [];
  if (alarm !== undefined) {
    const remedy = 'Free its disk or memory, or change disk_free_limit or vm_memory_high_watermark.';
    findings.push(problem(`It takes no messages, because it is ${alarm}.`, remedy));
  }
  if (deadLetters > 0) {
    const remedy = "Find the cause in `huojia logs`, and replay them on the console's Sync page.";
    findings.push(warning(`Messages that could not be handled: ${formatCount(deadLetters)}.`, remedy));
  }
  if (orders?.isLossless === false) {
    const remedy =
      'Stop its consumers until activity has replaced it, or check that yours keeps every message.';
    findings.push(warning(`The queue ${ORDERS_QUEUE} has other settings than Huojia gives it.`, remedy));
  }
  if (orders?.consumers === 0 && orders.unread > MANY_EVENTS) {
    const remedy = `Read ${ORDERS_QUEUE} from your checkout, or purge it.`;
    findings.push(warning(`${formatCount(orders.unread)} order events are unread.`, remedy));
  }
  return [
    checkVersion('RabbitMQ', version),
    ...(findings.length > 0 ? findings : [ok('It takes messages, and has no dead letters.')]),
  ];
}
