/** What `huojia up` tells the storefront and the console about the shop. It is JSON, in a `meta` element of each page. */
export interface PageSettings {
  name?: string;
  /** An ISO 4217 code. */
  currency?: string;
  /** The shop's own storefront is served at the root, and ours only beside it. */
  hasOwnStorefront?: boolean;
  /** Shoppers' accounts and tokens are the old shop's. */
  usesLegacySignIn?: boolean;
  /** Without it, the shop is only a catalogue. */
  cart?: { kind: 'link'; template: string } | { kind: 'gmall'; pageTemplate?: string };
}
