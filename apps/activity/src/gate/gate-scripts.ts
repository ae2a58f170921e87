/** Every script is given one sale's keys, which share a hash tag, and is safe to run twice. */
import { CAPTCHA_TTL_SECONDS } from '@huojia/platform/auth';

/** A shopper's bucket holds this many calls, and gains one back every `REFILL_MS`. */
const BUCKET_SIZE = 60;
const REFILL_MS = 200;

const KEYS = 'local gate, buyers, intents, bucket, captcha = unpack(KEYS, 1, 5)';

/** A gate that another run of Redis opened may have lost its last writes, so it counts as none. */
const ENTER = `${KEYS}
  local held = redis.call('HMGET', gate, 'run', 'start', 'end', 'remaining', 'captcha', 'epoch', 'withdrawn')
  local time = redis.call('TIME')
  local now = time[1] * 1000 + math.floor(time[2] / 1000)
  local function turnAway(bucket)
    if held[1] ~= ARGV[1] then return { 'no-gate' } end
    local fullIn = math.max(0, redis.call('PTTL', bucket)) + ${REFILL_MS}
    if fullIn > ${BUCKET_SIZE * REFILL_MS} then return { 'rate-limited' } end
    redis.call('SET', bucket, '', 'PX', fullIn)
  end`;

/** For any number of shoppers. Each has two keys, and two arguments: their id and their captcha's proof. */
export const ATTEMPTS = `${ENTER}
  local remaining = tonumber(held[4])
  local function attempt(captcha, shopper, proof)
    local ticket = redis.call('HGET', buyers, shopper)
    if ticket then return { 'already-ordered', ticket } end
    if now >= tonumber(held[3]) then return { 'ended' } end
    if held[7] == '1' then return { 'withdrawn' } end
    if now < tonumber(held[2]) then return { 'not-started' } end
    if remaining <= 0 then return { 'sold-out' } end
    if held[5] == '1' then
      local expected = redis.call('GET', captcha)
      redis.call('DEL', captcha)
      if proof ~= expected then return { 'wrong-captcha' } end
    end
    remaining = redis.call('HINCRBY', gate, 'remaining', -1)
    ticket = held[6] .. '-' .. redis.call('HINCRBY', gate, 'tickets', 1)
    redis.call('HSET', buyers, shopper, ticket)
    redis.call('XADD', intents, '*', ticket, shopper)
    return { 'queued', ticket }
  end
  local verdicts = {}
  for at = 2, #ARGV, 2 do
    verdicts[at / 2] = turnAway(KEYS[at + 2]) or attempt(KEYS[at + 3], ARGV[at], ARGV[at + 1])
  end
  return verdicts`;

/** Refused once it could not help, so that a sold-out sale draws no pictures. */
export const ADMIT_TO_CAPTCHA = `${ENTER}
  local turned = turnAway(bucket)
  if turned then return turned end
  local ticket = redis.call('HGET', buyers, ARGV[2])
  if ticket then return { 'already-ordered', ticket } end
  if now >= tonumber(held[3]) then return { 'ended' } end
  if held[7] == '1' then return { 'withdrawn' } end
  if tonumber(held[4]) <= 0 then return { 'sold-out' } end
  return { 'admitted' }`;

export const KEEP_CAPTCHA = `${KEYS}
  redis.call('SET', captcha, ARGV[1], 'EX', ${CAPTCHA_TTL_SECONDS})`;

/** A gate of a later epoch has counted the unit already. One of an earlier epoch, or none, is about to be replaced. */
export const GIVE_BACK = `${KEYS}
  local held = redis.call('HMGET', gate, 'run', 'epoch')
  if held[1] ~= ARGV[1] or tonumber(held[2]) < tonumber(ARGV[2]) then return 0 end
  for at = 3, #ARGV, 2 do
    if redis.call('HGET', buyers, ARGV[at]) == ARGV[at + 1] then
      redis.call('HDEL', buyers, ARGV[at])
      redis.call('HINCRBY', gate, 'remaining', 1)
    end
  end
  return 1`;

export const BEGIN_BUILD = `${KEYS}
  if tonumber(redis.call('HGET', gate, 'epoch') or -1) >= tonumber(ARGV[1]) then return 0 end
  redis.call('UNLINK', gate, buyers, intents)
  return redis.call('HSET', gate, 'epoch', ARGV[1])`;

const WHILE_OURS = `${KEYS}
  local held = redis.call('HMGET', gate, 'epoch', 'run')
  if held[1] ~= ARGV[1] or held[2] then return 0 end`;

export const ADD_BUYERS = `${WHILE_OURS}
  return redis.call('HSET', buyers, unpack(ARGV, 2))`;

export const OPEN = `${WHILE_OURS}
  if redis.call('HLEN', buyers) ~= tonumber(ARGV[2]) then return 0 end
  return redis.call('HSET', gate, unpack(ARGV, 3))`;

/** What may change within an epoch: an earlier end, and whether the SKU is off the shelf. */
export const UPDATE = `${KEYS}
  local ends = tonumber(redis.call('HGET', gate, 'end'))
  if not ends then return end
  if ends > tonumber(ARGV[1]) then redis.call('HSET', gate, 'end', ARGV[1]) end
  redis.call('HSET', gate, 'withdrawn', ARGV[2])`;

export const INSPECT = `${KEYS}
  return { redis.call('XLEN', intents), unpack(redis.call('HMGET', gate, 'run', 'epoch', 'remaining', 'end', 'withdrawn')) }`;
