/**
 * Reruns specs against the server at TEST_MYSQL_URL, such as MySQL 8. Its four huojia_ databases must not exist yet.
 */
import { runSpecs, startOwnShop } from '@huojia/testkit/own-shop';
import { runServiceSpecs } from '@huojia/testkit/run-service-specs';
import { execFileSync } from 'node:child_process';

const url = process.env.TEST_MYSQL_URL;
if (!url)
  throw new Error(
    'Set TEST_MYSQL_URL to an account that may do anything, on a server with a full row binlog and log_bin_trust_function_creators.',
  );

function forEachDatabase(verb) {
  const statements = ['product', 'list', 'activity', 'user'].map(
    (owner) => `${verb} DATABASE huojia_${owner}`,
  );
  const script = `const mysql = require('mysql2').createConnection({ uri: process.env.TEST_MYSQL_URL, multipleStatements: true });
    mysql.query(process.argv[1], (error) => { if (error) throw error; mysql.end(); });`;
  execFileSync(process.execPath, ['-e', script, statements.join(';')], { env: process.env });
}

forEachDatabase('CREATE');
startOwnShop([], { EXTERNAL_MYSQL_URL: url });
afterAll(() => forEachDatabase('DROP'));

runSpecs(
  'slow/capture slow/locked-rows slow/unsafe-ids slow/audit sku-admin catalogue-admin slow/import export slow/gmall search slow/search-cache eval slow/hot-score sql team shoppers feed item uploads slow/table slow/table-mirror',
);
runServiceSpecs(
  'product',
  'schema outbox sku-admin spu-admin locked-rows import uploads batch-update change-feed webhooks slow/sale-counts',
);
runServiceSpecs('user', 'schema staff shoppers posts feed');
runServiceSpecs(
  'list',
  'schema search merchandising slow/analytics slow/events slow/learning slow/orders slow/bought-together slow/hot-score-fade suggestions hot-score sql',
);
