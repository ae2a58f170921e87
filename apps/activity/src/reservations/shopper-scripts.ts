/** The Lua scripts that shoppers' requests run. Their keys are described in `redis-keys.ts`. */
import { CAPTCHA_TTL_SECONDS } from '@huojia/platform/auth';
import { STATE_MISSING } from './reservation';

/** A shopper's token bucket holds this many requests, and regains one every `REFILL_MS`. */
const BUCKET_SIZE = 60;
const REFILL_MS = 200;

/** The start of each script that checks a request. `ARGV[1]` is the server's run id. */
const READ_SALE = `
  local stateKey, buyersKey, streamKey = unpack(KEYS, 1, 3)
  local runId, startTime, endTime, remaining, needsCaptcha, epoch, withdrawn = unpack(
    redis.call('HMGET', stateKey, 'run', 'start', 'end', 'remaining', 'captcha', 'epoch', 'withdrawn'))
  local time = redis.call('TIME')
  local now = time[1] * 1000 + math.floor(time[2] / 1000)

  -- Returns a reply if the request must stop here, and otherwise takes a token from the shopper's bucket.
  local function checkRequest(bucketKey)
    -- State that was built before a restart or a failover may have lost its last writes, so it counts as missing.
    if runId ~= ARGV[1] then return { '${STATE_MISSING}' } end
    -- The bucket is only a TTL, which is the time until it is full again.
    local fullInMs = math.max(0, redis.call('PTTL', bucketKey)) + ${REFILL_MS}
    if fullInMs > ${BUCKET_SIZE * REFILL_MS} then return { 'rate-limited' } end
    redis.call('SET', bucketKey, '', 'PX', fullInMs)
  end`;

/**
 * Tries to reserve a unit for each shopper of a batch, and returns an `AttemptReply` for each. It is idempotent: a
 * repeated attempt gets the same reservation id.
 *
 * KEYS: the sale's keys, then each shopper's keys. ARGV: the run id, then each shopper's id, captcha solution and IP
 * address.
 */
export const RESERVE = `${READ_SALE}
  remaining = tonumber(remaining)

  local function reserve(captchaKey, shopperId, solution, address)
    local reservationId = redis.call('HGET', buyersKey, shopperId)
    if reservationId then return { 'already-ordered', reservationId } end
    if now >= tonumber(endTime) then return { 'ended' } end
    if withdrawn == '1' then return { 'withdrawn' } end
    if now < tonumber(startTime) then return { 'not-started' } end
    if remaining <= 0 then return { 'sold-out' } end
    if needsCaptcha == '1' then
      -- A wrong solution uses up the captcha too, so that it cannot be guessed.
      local expected = redis.call('GET', captchaKey)
      redis.call('DEL', captchaKey)
      if solution ~= expected then return { 'wrong-captcha' } end
    end
    remaining = redis.call('HINCRBY', stateKey, 'remaining', -1)
    -- The field 'tickets' counts the reservations of this epoch.
    reservationId = epoch .. '-' .. redis.call('HINCRBY', stateKey, 'tickets', 1)
    redis.call('HSET', buyersKey, shopperId, reservationId)
    -- The address comes last, where an instance of an earlier release ignores it.
    redis.call('XADD', streamKey, '*', reservationId, shopperId, 'address', address)
    return { 'queued', reservationId }
  end

  local replies = {}
  for i = 1, (#ARGV - 1) / 3 do
    replies[i] = checkRequest(KEYS[2 * i + 2]) or reserve(KEYS[2 * i + 3], unpack(ARGV, 3 * i - 1, 3 * i + 1))
  end
  return replies`;

/**
 * Allows a captcha only if the shopper could still buy, so that a sold-out sale spends no time on drawing images.
 *
 * KEYS: the sale's keys, then the shopper's. ARGV: the run id and the shopper's id.
 */
export const CHECK_CAPTCHA_REQUEST = `${READ_SALE}
  local rejection = checkRequest(KEYS[4])
  if rejection then return rejection end
  local reservationId = redis.call('HGET', buyersKey, ARGV[2])
  if reservationId then return { 'already-ordered', reservationId } end
  if now >= tonumber(endTime) then return { 'ended' } end
  if withdrawn == '1' then return { 'withdrawn' } end
  if tonumber(remaining) <= 0 then return { 'sold-out' } end
  return { 'allowed' }`;

/** KEYS: the sale's keys, then the shopper's. ARGV: the captcha's solution. */
export const SAVE_CAPTCHA = `
  local captchaKey = KEYS[5]
  redis.call('SET', captchaKey, ARGV[1], 'EX', ${CAPTCHA_TTL_SECONDS})`;
