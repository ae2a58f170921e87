/** The contracts of follows, posts and the feed. */
import { z } from 'zod';
import { issue } from '../http/issues';
import { id, integer, list, optional, text } from '../http/lenient';
import { dateTime } from '../http/period';

export const FEED_LIMITS = { postCharacters: 1000, goodsPerPost: 9, follows: 5000, pageSize: 100 } as const;

export const Author = z.object({
  authorId: z.string().describe("A shopper's id, or brand:ID"),
  authorName: z.string().nullable().describe('Null if it is not known'),
});
export type Author = z.infer<typeof Author>;

export const AuthorQuery = z.object({ authorId: z.string(issue('input.required', {})) });
export type AuthorQuery = z.infer<typeof AuthorQuery>;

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
    .describe('Those still on sale, at their current prices. Null while product is down'),
  createTime: dateTime,
});
export type Post = z.infer<typeof Post>;

export const PostPage = z.object({ posts: z.array(Post), nextCursor: z.string().nullable() });
export type PostPage = z.infer<typeof PostPage>;

export const CursorPagination = z.object({
  size: optional(integer(1, FEED_LIMITS.pageSize)).describe('20 by default'),
  cursor: optional(text(200)),
});
export type CursorPagination = z.infer<typeof CursorPagination>;

export const PostFilter = CursorPagination.extend({
  authorId: optional(z.string().max(128, issue('author.badId', {}))),
});
export type PostFilter = z.infer<typeof PostFilter>;

/** The queue message that asks for a post to be pushed to its next batch of followers. */
export const FanOut = z.object({ postId: z.int() });
export type FanOut = z.infer<typeof FanOut>;
