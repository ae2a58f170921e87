import { inChinese } from './api';
import { expectChinese, provokeEvery } from './chinese-text';

/** Like `provokeEvery`, for provocations that call the API. The envelope's own `message` must be Chinese too. */
export function provokeEveryOverHttp(area, provocations, prefixes?) {
  const run = async (provoke) => {
    const response = await inChinese(provoke);
    if (response?.ok === false) expectChinese(response.message);
    return response;
  };
  provokeEvery(area, provocations, { prefixes, run });
}
