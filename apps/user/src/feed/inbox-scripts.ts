/**
 * The Lua scripts of an inbox, which is a Redis sorted set of post ids that are scored by id. Its lowest member is a
 * marker, whose name holds the Redis run id and the reader's `followsVersion` that the inbox was built for. The
 * marker's score is `COMPLETE` or `TRUNCATED`. Only trimming removes ids, so a truncated inbox stays full.
 */

/** The inbox goes back to the feed's first post. */
export const COMPLETE = -1;
/** The inbox is full, and older posts must be read from MySQL. */
const TRUNCATED = -2;

/** An inbox that is not read for this long expires, and later posts are no longer pushed to it. */
const TTL_SECONDS = 14 * 86_400;

/** Removes the oldest ids beyond `capacity`. The marker has rank 0. */
const TRIM = `
  local excess = redis.call('ZCARD', KEYS[1]) - 1 - capacity
  if excess >= 0 then
    if excess > 0 then redis.call('ZREMRANGEBYRANK', KEYS[1], 1, excess) end
    redis.call('ZADD', KEYS[1], ${TRUNCATED}, redis.call('ZRANGE', KEYS[1], 0, 0)[1])
  end`;

/** Adds a post to an existing inbox. A missing inbox is left missing, and is built from MySQL when it is next read. */
export const PUSH = `
  local capacity, postId = ARGV[1], ARGV[2]
  if redis.call('EXISTS', KEYS[1]) == 0 then return end
  redis.call('ZADD', KEYS[1], postId, postId) ${TRIM}`;

/**
 * Returns the marker's score and a page of ids, or nil if the inbox is missing or outdated. It is then replaced at once
 * by an empty one with a temporary marker, which collects the posts that are pushed while the caller reads MySQL.
 */
export const READ = `
  local marker, temporaryMarker, beforeId, limit = ARGV[1], ARGV[2], ARGV[3], ARGV[4]
  local state = redis.call('ZSCORE', KEYS[1], marker)
  if not state then
    redis.call('UNLINK', KEYS[1])
    redis.call('ZADD', KEYS[1], ${COMPLETE}, temporaryMarker)
  end
  redis.call('EXPIRE', KEYS[1], ${TTL_SECONDS})
  if not state then return false end
  return { tonumber(state), redis.call('ZREVRANGEBYSCORE', KEYS[1], '(' .. beforeId, 1, 'LIMIT', 0, limit) }`;

/** Finishes the rebuild that `READ` started, unless a later one has replaced it. The remaining arguments are post ids. */
export const FILL = `
  local capacity, temporaryMarker, marker = ARGV[1], ARGV[2], ARGV[3]
  if redis.call('ZREM', KEYS[1], temporaryMarker) == 0 then return end
  redis.call('ZADD', KEYS[1], ${COMPLETE}, marker)
  for index = 4, #ARGV do redis.call('ZADD', KEYS[1], ARGV[index], ARGV[index]) end
  redis.call('EXPIRE', KEYS[1], ${TTL_SECONDS}) ${TRIM}`;
