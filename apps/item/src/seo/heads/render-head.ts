import { escapeMarkup, toOneLine, toScriptJson } from '../formats/escape';
import { absoluteUrl, type PageHead, type Shop } from './page-head';

/** About what a search result has room for. */
const MAX_DESCRIPTION = 160;

function meta(key: 'name' | 'property', name: string, content: string | undefined): string[] {
  return content ? [`<meta data-seo ${key}="${name}" content="${escapeMarkup(content)}" />`] : [];
}

/** The storefront removes the elements that are marked `data-seo` when the shopper moves to another page. */
export function renderHead(shop: Shop, head: PageHead): string {
  const title = toOneLine(head.title ?? '');
  const description = toOneLine(head.description ?? '', MAX_DESCRIPTION);
  const url = head.path && absoluteUrl(shop, head.path);
  const picture = head.picture && absoluteUrl(shop, head.picture);
  const openGraph = {
    'og:type': 'website',
    'og:site_name': shop.name,
    'og:title': title || shop.name,
    'og:description': description,
    'og:url': url,
    'og:image': picture,
    ...head.openGraph,
  };
  return [
    `<title>${escapeMarkup(title ? `${title} - ${shop.name}` : shop.name)}</title>`,
    ...meta('name', 'description', description),
    ...(url
      ? [`<link data-seo rel="canonical" href="${escapeMarkup(url)}" />`]
      : meta('name', 'robots', 'noindex')),
    ...Object.entries(openGraph).flatMap(([name, content]) => meta('property', name, content)),
    ...meta('name', 'twitter:card', picture ? 'summary_large_image' : 'summary'),
    // A browser never runs a script of this type, so the Content Security Policy needs no exception for it.
    ...(head.structuredData ?? []).map(
      (data) =>
        `<script data-seo type="application/ld+json">${toScriptJson({ '@context': 'https://schema.org', ...data })}</script>`,
    ),
  ].join('\n    ');
}
