const DATA_START = Buffer.from('"data":{');

/** Adds `queryId` to the data of a serialised response, so that a cached one need not be parsed to get its own id. */
export function withQueryId(json: Buffer, queryId: string): Buffer {
  const at = json.indexOf(DATA_START) + DATA_START.length;
  return Buffer.concat([json.subarray(0, at), Buffer.from(`"queryId":"${queryId}",`), json.subarray(at)]);
}
