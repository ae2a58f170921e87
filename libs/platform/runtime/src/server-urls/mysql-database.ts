/** Whether it has the form `mysql://…/DATABASE`, with or without a query. */
export function namesMysqlDatabase(url: string): boolean {
  return URL.canParse(url) && /^mysql:\/\/.+\/[^/?]+(\?|$)/.test(url);
}
