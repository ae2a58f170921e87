/**
 * An index is one hash, so that it is swapped, evicted and lost only as a whole:
 *
 * - `segments`: each segment's head by its id, as JSON; `stamp`: new at each change; `about`: the owner's notes
 * - `SEGMENT:PART`: see segment/format.ts; `SEGMENT:dead`: the numbers of its dead documents
 * - `@ID`: "SEGMENT NUMBER VERSION" of the live document with that id
 *
 * No script makes an index that is not there: each then gives nil.
 */
const OPEN = `
local index = KEYS[1]
local listed = redis.call('HGET', index, 'segments')
if not listed then return false end
local segments = cjson.decode(listed)`;

/** ARGV[1] is the stamp, and a new segment's id. ARGV[2] is the change as JSON. The segment's parts follow. */
const change = (body: string): string => `${OPEN}
local id, change, dying = ARGV[1], cjson.decode(ARGV[2]), {}
local function placeOf(key)
  return string.match(redis.call('HGET', index, '@' .. key) or '', '(%S+) (%d+) (%d+)')
end
local function kill(segment, number)
  dying[segment] = dying[segment] or {}
  table.insert(dying[segment], number .. ',')
end
local function addSegment()
  for at = 3, #ARGV do redis.call('HSET', index, id .. ':' .. (at - 3), ARGV[at]) end
  segments[id] = change.head
end
-- A full Redis refuses a script only at its first write, which must so be one that needs memory.
redis.call('HSET', index, 'stamp', id)
${body}
for segment, numbers in pairs(dying) do
  local field = segment .. ':dead'
  redis.call('HSET', index, field, (redis.call('HGET', index, field) or '') .. table.concat(numbers))
end
redis.call('HSET', index, 'segments', cjson.encode(segments))
return 1`;

export const SCRIPTS = {
  write: change(`
if segments[id] then return 1 end
addSegment()
for place, key in ipairs(change.ids) do
  local segment, number, version = placeOf(key)
  if segment and tonumber(version) > tonumber(change.version) then
    kill(id, place - 1)
  else
    if segment then kill(segment, number) end
    redis.call('HSET', index, '@' .. key, id .. ' ' .. (place - 1) .. ' ' .. change.version)
  end
end`),

  remove: change(`
for _, key in ipairs(change.ids) do
  local segment, number = placeOf(key)
  if segment then
    kill(segment, number)
    redis.call('HDEL', index, '@' .. key)
  end
end`),

  /** A document that was replaced while the merge was made is dead in the new segment too. */
  merge: change(`
for _, source in ipairs(change.sources) do
  if not segments[source] then return 1 end
end
if #change.ids > 0 then addSegment() end
for place, key in ipairs(change.ids) do
  local segment, number, version = placeOf(key)
  if segment and segment .. ' ' .. number == change.origins[place] then
    redis.call('HSET', index, '@' .. key, id .. ' ' .. (place - 1) .. ' ' .. version)
  else
    kill(id, place - 1)
  end
end
for _, source in ipairs(change.sources) do
  for part = 0, cjson.decode(segments[source]).parts - 1 do redis.call('HDEL', index, source .. ':' .. part) end
  redis.call('HDEL', index, source .. ':dead')
  segments[source] = nil
end`),

  /** The stamp and, unless it is ARGV[1], each segment's id, head and dead. */
  list: `
if redis.call('HGET', KEYS[1], 'stamp') == ARGV[1] then return {ARGV[1]} end${OPEN}
local answer = {redis.call('HGET', index, 'stamp')}
for id, head in pairs(segments) do
  table.insert(answer, {id, head, redis.call('HGET', index, id .. ':dead') or ''})
end
return answer`,

  describe: `${OPEN}
return redis.call('HSET', index, 'about', ARGV[1])`,

  /** UNLINK first, since RENAME would free the old index while everyone waits. */
  replace: `${OPEN}
redis.call('UNLINK', KEYS[2])
redis.call('RENAME', index, KEYS[2])
return redis.call('PERSIST', KEYS[2])`,
};
