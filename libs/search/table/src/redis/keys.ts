/** The Redis keys of one table's index. Their hash tag keeps them on one node of a cluster. */
export interface TableKeys {
  /** The index that searches use. */
  live: string;
  /** An index that is being built, and will replace the live one. */
  staging: string;
  /** A list of batches of ids that are waiting to be indexed. */
  queue: string;
  lock: string;
}

export function tableKeys(name: string): TableKeys {
  const live = `huojia:table:{${name}}`;
  return { live, staging: `${live}:draft`, queue: `${live}:queue`, lock: `${live}:lock` };
}
