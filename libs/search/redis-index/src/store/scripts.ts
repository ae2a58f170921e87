/**
 * The Lua scripts that change an index atomically. An index is one Redis hash, so it can be swapped, evicted or lost
 * only as a whole. The hash has these fields:
 *
 * - `segments`: a JSON object of each segment's header, by segment id
 * - `stamp`: the revision, which changes with every write and merge
 * - `about`: the caller's metadata, as JSON
 * - `SEGMENT:PART`: one part of a segment, as segment/format.ts describes
 * - `SEGMENT:dead`: the segment's tombstones, as document numbers that are each followed by a comma
 * - `@ID`: "SEGMENT DOC VERSION", which locates the live document with that id
 *
 * No script creates an index. Each returns nil if the index does not exist.
 */
const OPEN_INDEX = `
local index = KEYS[1]
local segmentsJson = redis.call('HGET', index, 'segments')
if not segmentsJson then return false end
local segments = cjson.decode(segmentsJson)`;

/**
 * Wraps the body of a script that adds or deletes documents. ARGV[1] is the new revision, which is also the id of any
 * new segment. ARGV[2] is the change as JSON, and the remaining arguments are the new segment's parts.
 */
const mutation = (body: string): string => `${OPEN_INDEX}
local newSegment = ARGV[1]
local change = cjson.decode(ARGV[2])
local tombstones = {}
local function locate(id)
  return string.match(redis.call('HGET', index, '@' .. id) or '', '(%S+) (%d+) (%d+)')
end
local function addTombstone(segment, doc)
  tombstones[segment] = tombstones[segment] or {}
  table.insert(tombstones[segment], doc .. ',')
end
local function addSegment()
  for i = 3, #ARGV do redis.call('HSET', index, newSegment .. ':' .. (i - 3), ARGV[i]) end
  segments[newSegment] = change.header
end
-- Redis checks maxmemory only at a script's first write, so that write must be one that needs memory.
redis.call('HSET', index, 'stamp', ARGV[1])
${body}
for segment, docs in pairs(tombstones) do
  local field = segment .. ':dead'
  redis.call('HSET', index, field, (redis.call('HGET', index, field) or '') .. table.concat(docs))
end
redis.call('HSET', index, 'segments', cjson.encode(segments))
return 1`;

export const SCRIPTS = {
  /**
   * Of two documents with one id, the older version gets a tombstone. The script is idempotent, so it can be
   * resent.
   */
  write: mutation(`
if segments[newSegment] then return 1 end
addSegment()
for i, id in ipairs(change.ids) do
  local segment, doc, version = locate(id)
  if segment and tonumber(version) > tonumber(change.version) then
    addTombstone(newSegment, i - 1)
  else
    if segment then addTombstone(segment, doc) end
    redis.call('HSET', index, '@' .. id, newSegment .. ' ' .. (i - 1) .. ' ' .. change.version)
  end
end`),

  remove: mutation(`
for _, id in ipairs(change.ids) do
  local segment, doc = locate(id)
  if segment then
    addTombstone(segment, doc)
    redis.call('HDEL', index, '@' .. id)
  end
end`),

  /**
   * Does nothing if another process has already merged one of the sources. A document that was replaced or removed while
   * the new segment was being built gets a tombstone in it.
   */
  merge: mutation(`
for _, source in ipairs(change.sources) do
  if not segments[source] then return 1 end
end
if #change.ids > 0 then addSegment() end
for i, id in ipairs(change.ids) do
  local segment, doc, version = locate(id)
  if segment and segment .. ' ' .. doc == change.origins[i] then
    redis.call('HSET', index, '@' .. id, newSegment .. ' ' .. (i - 1) .. ' ' .. version)
  else
    addTombstone(newSegment, i - 1)
  end
end
for _, source in ipairs(change.sources) do
  for part = 0, cjson.decode(segments[source]).parts - 1 do redis.call('HDEL', index, source .. ':' .. part) end
  redis.call('HDEL', index, source .. ':dead')
  segments[source] = nil
end`),

  /** Returns the revision and, unless it equals ARGV[1], each segment's id, header and tombstones. */
  listSegments: `
if redis.call('HGET', KEYS[1], 'stamp') == ARGV[1] then return {ARGV[1]} end${OPEN_INDEX}
local reply = {redis.call('HGET', index, 'stamp')}
for id, header in pairs(segments) do
  table.insert(reply, {id, header, redis.call('HGET', index, id .. ':dead') or ''})
end
return reply`,

  setMetadata: `${OPEN_INDEX}
return redis.call('HSET', index, 'about', ARGV[1])`,

  /**
   * The target is unlinked first, because RENAME would block Redis while it freed the old index. PERSIST removes the
   * TTL that a staging index has.
   */
  rename: `${OPEN_INDEX}
redis.call('UNLINK', KEYS[2])
redis.call('RENAME', index, KEYS[2])
return redis.call('PERSIST', KEYS[2])`,
};
