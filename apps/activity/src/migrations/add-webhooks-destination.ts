import { migration } from '@huojia/platform/mysql';

export const addWebhooksDestination = migration('AddWebhooksDestination1798934400000', [
  "ALTER TABLE outbox MODIFY destination ENUM('broker', 'gate', 'webhooks') NOT NULL",
]);
