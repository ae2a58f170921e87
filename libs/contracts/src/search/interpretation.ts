import { z } from 'zod';

/** One thing that search understood a keyword to mean. */
export const Interpretation = z.object({
  type: z.enum(['productType', 'brand', 'attribute', 'price', 'exclusion']),
  label: z.string().describe('In Chinese if the keyword has Chinese in it, and otherwise in English'),
  text: z.string().describe('The words of the keyword that were understood so'),
  without: z
    .object({ keyword: z.string(), literal: z.boolean() })
    .describe('The parameters of the search that leaves this interpretation out'),
  typeIds: z.array(z.string()).optional().describe("A product type's ids: several if its name is ambiguous"),
  priceMin: z.number().optional(),
  priceMax: z.number().optional(),
});
export type Interpretation = z.infer<typeof Interpretation>;
