/** Shoppers' accounts, whom they follow, and what is posted. */
import { z } from 'zod';
import { id, integer, list, optional, text } from '../http/lenient';
import { CaptchaAnswer } from '../sale/order';
import { newPassword, typedPassword } from './staff';

export const FEED_LIMITS = { postCharacters: 1000, goodsPerPost: 9, follows: 5000, pageSize: 100 } as const;

/** Only an account's name: no SMS is sent, and nobody else ever sees it. */
const phone = text(40)
  .transform((typed) =>
    typed
      .normalize('NFKC')
      .replace(/[\s()-]/g, '')
      .replace(/^\+86(?=1\d{10}$)/, ''),
  )
  .pipe(z.string().regex(/^\+?\d{5,20}$/, 'must be a phone number'));

export const ShopperCredentials = CaptchaAnswer.extend({ phone, password: typedPassword });
export type ShopperCredentials = z.infer<typeof ShopperCredentials>;

export const NewShopper = z.object({ phone, password: newPassword(8), nickName: optional(text(30)) });
export type NewShopper = z.infer<typeof NewShopper>;

export const Registration = NewShopper.extend(CaptchaAnswer.shape);
export type Registration = z.infer<typeof Registration>;

export const ShopperInfo = z.object({
  id: z.string(),
  loginName: z.string(),
  name: z.string(),
  userName: z.string(),
  nickName: z.string(),
});
export type ShopperInfo = z.infer<typeof ShopperInfo>;

export const Author = z.object({
  authorId: z.string().describe("A shopper's id, or brand:ID"),
  authorName: z.string().nullable().describe('Null where it is not known'),
});
export type Author = z.infer<typeof Author>;

export const NewPost = z.object({
  text: text(FEED_LIMITS.postCharacters),
  skuIds: optional(list(id, FEED_LIMITS.goodsPerPost)),
});
export type NewPost = z.infer<typeof NewPost>;

export const NewBrandPost = NewPost.extend({ tmId: id });
export type NewBrandPost = z.infer<typeof NewBrandPost>;

export const PostedGoods = z.object({
  id: z.int(),
  title: z.string(),
  price: z.number(),
  defaultImg: z.string().nullable(),
  inStock: z.boolean(),
});
export type PostedGoods = z.infer<typeof PostedGoods>;

export const Post = Author.extend({
  id: z.string(),
  text: z.string().describe('Plain text'),
  skuIds: z.array(z.int()),
  goods: z
    .array(PostedGoods)
    .nullable()
    .describe('Those still on sale, at their present prices. Null while product is down'),
  createTime: z.string(),
});
export type Post = z.infer<typeof Post>;

export const PostPage = z.object({ posts: z.array(Post), nextCursor: z.string().nullable() });
export type PostPage = z.infer<typeof PostPage>;

export const Scrolling = z.object({
  size: optional(integer(1, FEED_LIMITS.pageSize)).describe('20 unless given'),
  cursor: optional(text(200)),
});
export type Scrolling = z.infer<typeof Scrolling>;

export const PostFilter = Scrolling.extend({ authorId: optional(z.string().max(128)) });
export type PostFilter = z.infer<typeof PostFilter>;

/** A post whose next batch of followers is due. */
export const FanOut = z.object({ postId: z.int() });
export type FanOut = z.infer<typeof FanOut>;
