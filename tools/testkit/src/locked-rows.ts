import { range } from 'es-toolkit';
import { createConnection } from 'mysql2/promise';
import { eventually } from './eventually';
import { settings } from './home';

/** Holds row locks during the work, as an ERP does that leaves a transaction open. */
export async function whileLocked(table, ids, work, url = settings.PRODUCT_MYSQL_URL) {
  const holder = await createConnection(url);
  try {
    await holder.query('BEGIN');
    for (const id of ids) await holder.query('SELECT id FROM ?? WHERE id = ? FOR UPDATE', [table, id]);
    return await work(holder);
  } finally {
    await holder.end();
  }
}

/** Keeps this many requests open during the work, each repeated when it fails, as an impatient client does. */
export async function whileRetrying(count, send, work) {
  let isOver = false;
  const responses = [];
  const clients = range(count).map(async (client) => {
    while (!isOver) responses.push(await send(client));
  });
  try {
    await eventually(() => expect(responses.length).toBeGreaterThanOrEqual(count));
    await work();
  } finally {
    isOver = true;
    await Promise.all(clients);
  }
  return responses;
}
