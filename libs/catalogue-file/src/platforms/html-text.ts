const MAX_DEPTH = 100;

/** Decodes HTML entities, such as `&amp;`, in text that is otherwise plain, so that a `<` does not begin a tag. */
export function decodeEntities(text: string, readHtml: (html: string) => string): string {
  return text.replace(/&#?\w+;/g, (entity) => readHtml(entity) || ' ');
}

/** Returns an HTML-to-text converter. Descriptions are stored as text, so no page has to trust a merchant's markup. */
export async function htmlReader(preserveNewlines: boolean): Promise<(html: string) => string> {
  const { compile } = await import('html-to-text');
  const convert = compile({
    wordwrap: false,
    preserveNewlines,
    limits: { maxDepth: MAX_DEPTH },
    selectors: [
      { selector: 'a', options: { ignoreHref: true } },
      { selector: 'img', format: 'skip' },
      { selector: 'ul', options: { itemPrefix: '• ' } },
      { selector: 'table', format: 'dataTable', options: { uppercaseHeaderCells: false } },
      ...['h1', 'h2', 'h3', 'h4', 'h5', 'h6'].map((selector) => ({
        selector,
        options: { uppercase: false },
      })),
    ],
  });
  return (html) => html && convert(html).replace(/\n\s*\n/g, '\n\n');
}
