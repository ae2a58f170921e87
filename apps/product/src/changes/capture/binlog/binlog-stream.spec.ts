/** The tests' own server is MariaDB, so a log that a real MySQL wrote is replayed over MySQL's protocol. */
import { createServer } from 'mysql2';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { BinlogStream, PositionLostError } from './binlog-stream';

const FIRST_EVENT_AT = 4;
const TRANSACTION_PAYLOAD = 40;
const DUMP_COMMAND = 0x12;

function recordedEvents() {
  const log = readFileSync(join(__dirname, 'recorded/mysql-8.4.binlog'));
  const events = [];
  for (let at = FIRST_EVENT_AT; at < log.length; at += events.at(-1).length)
    events.push(log.subarray(at, at + log.readUInt32LE(at + 9)));
  return events;
}

function serve(connection, events) {
  const respond = (write) => {
    connection.sequenceId = 1;
    write();
    connection.sequenceId = 0;
  };
  const column = (name) => ({
    catalog: 'def',
    schema: '',
    table: '',
    orgTable: '',
    name,
    orgName: name,
    characterSet: 33,
    columnLength: 20,
    columnType: 253,
    flags: 0,
    decimals: 0,
  });
  connection.on('error', () => undefined);
  connection.on('stmt_prepare', () => respond(() => connection.writeOk()));
  connection.on('query', () =>
    respond(() =>
      connection.writeTextResult(
        [{ version: '8.4.2', checksum: 'CRC32' }],
        ['version', 'checksum'].map(column),
      ),
    ),
  );
  connection.on('packet', (_packet, _isKnown, command) => {
    if (command !== DUMP_COMMAND) return;
    for (const [index, event] of events.entries()) {
      const start = Buffer.alloc(5);
      start.writeUIntLE(event.length + 1, 0, 3);
      start[3] = index + 1;
      connection.stream.write(Buffer.concat([start, event]));
    }
  });
  connection.serverHandshake({
    protocolVersion: 10,
    serverVersion: '8.4.2',
    connectionId: 0,
    statusFlags: 2,
    characterSet: 33,
    capabilityFlags: 0xffffff & ~0x820, // Without TLS and compression.
    authCallback: (_login, accept) => respondToLogin(connection, accept),
  });
}

function respondToLogin(connection, accept) {
  accept(null);
  connection.sequenceId = 0;
}

/** Reads until the last heartbeat. */
async function replay(events) {
  const server = createServer((connection) => serve(connection, events));
  server.listen(0, '127.0.0.1');
  await once(server._server, 'listening');
  const url = `mysql://reader@127.0.0.1:${server._server.address().port}/shop`;
  const stream = new BinlogStream(url, 'shop', { file: 'binlog.000002', offset: FIRST_EVENT_AT });
  const read = { skuIds: new Set(), spuIds: new Set(), everything: false };
  try {
    for (;;) {
      const { edits, position, heartbeat } = await stream.next(100);
      for (const id of edits.ids('sku')) read.skuIds.add(id);
      for (const id of edits.ids('spu')) read.spuIds.add(id);
      read.everything ||= edits.everything;
      if (heartbeat === 3) return { ...read, offset: position.offset };
    }
  } finally {
    stream.close();
    server.close();
  }
}

it("finds the changed goods and the heartbeat in MySQL's compressed transactions and partial updates", async () => {
  // The last event names the next file.
  const events = recordedEvents().slice(0, -1);

  expect(await replay(events)).toEqual({
    skuIds: new Set([11, 12, 13, 21, 22, 23, 31, 32, 33, 34]),
    spuIds: new Set([10, 19, 20, 29, 30, 39]),
    everything: false,
    offset: events.reduce((end, event) => end + event.length, FIRST_EVENT_AT),
  });
});

it('gives up its position at a compressed transaction that it cannot unpack, so that an audit follows', async () => {
  const events = recordedEvents();
  events.find((event) => event[4] === TRANSACTION_PAYLOAD).fill(0xff, 30);

  await expect(replay(events)).rejects.toThrow(PositionLostError);
});
