/**
 * The Lua scripts that build and maintain a sale's state in Redis. Each takes the sale's keys (see `redis-keys.ts`), and
 * is idempotent. A build takes several calls, so that a sale with many buyers does not block Redis.
 */

const NAME_KEYS = 'local stateKey, buyersKey, streamKey = unpack(KEYS, 1, 3)';

/** Deletes the state and claims it for the epoch `ARGV[1]`. Returns 0 if that epoch or a later one has claimed it. */
export const BEGIN_BUILD = `${NAME_KEYS}
  if tonumber(redis.call('HGET', stateKey, 'epoch') or -1) >= tonumber(ARGV[1]) then return 0 end
  redis.call('UNLINK', stateKey, buyersKey, streamKey)
  return redis.call('HSET', stateKey, 'epoch', ARGV[1])`;

/** Returns 0 unless the build of the epoch `ARGV[1]` is still in progress. Only a finished build has a run id. */
const REQUIRE_BUILD_IN_PROGRESS = `${NAME_KEYS}
  local epoch, runId = unpack(redis.call('HMGET', stateKey, 'epoch', 'run'))
  if epoch ~= ARGV[1] or runId then return 0 end`;

/** ARGV: the epoch, then each buyer's shopper id and reservation id. */
export const ADD_BUYERS = `${REQUIRE_BUILD_IN_PROGRESS}
  return redis.call('HSET', buyersKey, unpack(ARGV, 2))`;

/** ARGV: the epoch, the number of buyers that must have been added, then the state's fields and values. */
export const FINISH_BUILD = `${REQUIRE_BUILD_IN_PROGRESS}
  if redis.call('HLEN', buyersKey) ~= tonumber(ARGV[2]) then return 0 end
  return redis.call('HSET', stateKey, unpack(ARGV, 3))`;

/** Applies what may change within an epoch. ARGV: the end time, which can only move earlier, and the withdrawn flag. */
export const UPDATE = `${NAME_KEYS}
  local endTime = tonumber(redis.call('HGET', stateKey, 'end'))
  if not endTime then return end
  if endTime > tonumber(ARGV[1]) then redis.call('HSET', stateKey, 'end', ARGV[1]) end
  redis.call('HSET', stateKey, 'withdrawn', ARGV[2])`;

/**
 * Puts reserved units back on sale. Returns 0 if the caller must try again later.
 *
 * ARGV: the run id, the sale's epoch when MySQL freed the units, then each buyer's shopper id and reservation id.
 */
export const RELEASE = `${NAME_KEYS}
  local runId, epoch = unpack(redis.call('HMGET', stateKey, 'run', 'epoch'))
  -- State that is missing or of an earlier epoch is about to be replaced, perhaps by a build that still has the buyers.
  if runId ~= ARGV[1] or tonumber(epoch) < tonumber(ARGV[2]) then return 0 end
  for i = 3, #ARGV, 2 do
    -- The reservation is gone if it was released before, or if a later epoch was built without it.
    if redis.call('HGET', buyersKey, ARGV[i]) == ARGV[i + 1] then
      redis.call('HDEL', buyersKey, ARGV[i])
      redis.call('HINCRBY', stateKey, 'remaining', 1)
    end
  end
  return 1`;

/** Reads the stream's length and the state at one instant. */
export const READ_STATE = `${NAME_KEYS}
  local fields = redis.call('HMGET', stateKey, 'run', 'epoch', 'remaining', 'end', 'withdrawn')
  return { redis.call('XLEN', streamKey), unpack(fields) }`;
