import { readStackSettings } from '../home/stack-settings';
import { checkEncryption } from './check-gateway';
import { checkDisk, checkMemory } from './check-machine';
import { checkMysqlVariables } from './check-mysql';
import { checkRedisInfo } from './check-redis';

const GB = 1e9;
const stackWith = (settings = {}) => readStackSettings(settings, {});
const summary = (findings) => findings.map(({ level, remedy }) => `${level}: ${remedy}`);

it('wants more memory for more instances, and less without an engine', () => {
  const levelAt = (gigabytes, state) => checkMemory(gigabytes * GB, {}, stackWith(), state).level;
  expect([2, 3, 4].map((size) => levelAt(size))).toEqual(['problem', 'warning', 'ok']);
  expect(levelAt(4, { replicas: 3 })).toBe('problem');
  expect(levelAt(2, { engine: 'redis' })).toBe('ok');
});

it('warns of a disk that is nearly full, by size or by share', () => {
  const levelAt = (free, total) => checkDisk({ free: free * GB, total: total * GB }).level;
  expect([levelAt(0.5, 20), levelAt(4, 20), levelAt(9, 500), levelAt(9, 20)]).toEqual([
    'problem',
    'warning',
    'warning',
    'ok',
  ]);
});

it('warns of plain HTTP only on a network with no proxy in front, and fails an expired certificate', () => {
  const open = { HUOJIA_BIND: '0.0.0.0' };
  expect(checkEncryption(undefined, stackWith(open)).level).toBe('warning');
  expect(checkEncryption(undefined, stackWith({ ...open, GATEWAY_TRUSTED_PROXIES: '10.0.0.1' })).level).toBe(
    'ok',
  );
  expect(checkEncryption({ validTo: 'Jan  1 00:00:00 2020 GMT' }, stackWith(open)).level).toBe('problem');
});

it("names what to change in MariaDB's own defaults, by the capture method", () => {
  const defaults = {
    read_only: 'OFF',
    innodb_flush_log_at_trx_commit: '1',
    max_allowed_packet: '16777216',
    max_connections: '151',
    log_bin: 'OFF',
    binlog_format: 'MIXED',
    binlog_row_image: 'FULL',
    binlog_row_metadata: 'NO_LOG',
  };
  expect(summary(checkMysqlVariables(defaults, { replicas: 2, capture: 'binlog' }))).toEqual([
    'problem: Set it to 64M.',
    'warning: Set it to 180 or more.',
    'problem: Set log_bin = ON, binlog_format = ROW, binlog_row_metadata = FULL, or CHANGE_CAPTURE=auto.',
  ]);
  const lax = { ...defaults, max_allowed_packet: '67108864', innodb_flush_log_at_trx_commit: '2' };
  expect(summary(checkMysqlVariables(lax, { replicas: 1, capture: 'none' }))).toEqual([
    'problem: Set it to 1.',
  ]);
});

it('fails a Redis that is too old, is a replica or may evict any key', () => {
  const info =
    'redis_version:5.0.7\r\nrole:slave\r\nmaxmemory:100\r\nused_memory:5\r\nmaxmemory_policy:allkeys-lru\r\naof_enabled:1';
  expect(summary(checkRedisInfo(info))).toEqual([
    'problem: Upgrade Redis.',
    'problem: Give the URL of the primary.',
    'problem: Set maxmemory-policy to noeviction.',
  ]);
});
