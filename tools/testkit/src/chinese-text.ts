/** This file reads no shop's settings, so unit tests may import it. */
import { AREAS } from '@huojia/messages';

/** Names that Chinese merchants write in Latin letters too. */
const LOANWORDS =
  /\b(SKU|SPU|API|ERP|SQL|CSV|JSON|HTTPS?|URL|UTF|GBK?|MB|ID|IP|Excel|Webhook|Shopify|WooCommerce|Magento|PrestaShop|Vendure|gmall|MySQL|MariaDB|Redis|RabbitMQ|Docker)\b/g;

/** Fails on an English word or a field's name. Users' own words in “ ”, and what they must type in backticks, are allowed. */
export function expectChinese(text) {
  const own = text.replace(/“[^”]*”|`[^`]*`/g, '').replace(LOANWORDS, '');
  expect({ text, isChinese: /\p{Script=Han}/u.test(own), latin: own.match(/[a-z]{2,}/gi) }).toEqual({
    text,
    isChinese: true,
    latin: null,
  });
}

/**
 * Defines a test for each code of an area, and fails if a code has no way to provoke it.
 * @param provocations by code, a function that makes the product report that problem in Chinese. It may return any value
 * that holds the worded problem, such as a response or an import's report.
 * @param prefixes limits the area to the codes with these starts, where several specs share one area
 */
export function provokeEvery(area, provocations, { prefixes = [''], run = (provoke) => provoke() } = {}) {
  it(`has a way to provoke every message about ${area}`, () => {
    const codes = Object.keys(AREAS[area]).filter((code) =>
      prefixes.some((prefix) => code.startsWith(prefix)),
    );
    expect(Object.keys(provocations).sort()).toEqual(codes.sort());
  });

  it.each(Object.keys(provocations))('words %s in Chinese', async (code) => {
    const found = [...findProblems(await run(provocations[code]))];

    expect(found.map((each) => each.code)).toContain(code);
    for (const { message } of found) expectChinese(message);
  });
}

function* findProblems(value) {
  if (typeof value !== 'object' || value === null) return;
  if (typeof value.code === 'string' && 'params' in value && 'message' in value) yield value;
  else for (const part of Object.values(value)) yield* findProblems(part);
}
