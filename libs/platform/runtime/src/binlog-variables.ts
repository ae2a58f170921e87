const REQUIRED_VARIABLES = {
  log_bin: 'ON',
  binlog_format: 'ROW',
  binlog_row_image: 'FULL',
  binlog_row_metadata: 'FULL',
};

export const BINLOG_VARIABLE_NAMES = Object.keys(REQUIRED_VARIABLES);

/** Lists the variables that a MySQL server must change for binlog capture, each with the value that it needs. */
export function findWrongBinlogVariables(
  valueOf: (name: string) => string | undefined,
): [name: string, required: string][] {
  return Object.entries(REQUIRED_VARIABLES).filter(([name, required]) => valueOf(name) !== required);
}
